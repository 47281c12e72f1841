import { type ByteSource, borrowChunks, isByteStream, ToolError } from "@toolrail/core";
import { paced, spoolSink, withSpool, writeChunks } from "../input/write-chunks.ts";
import { ColumnTypes } from "./column-types.ts";
import type { TableOptions } from "./detect-layout.ts";
import { type Table, withTable } from "./read-table.ts";

interface TypedTableOptions extends TableOptions {
  /** Gives the source again from its start. Without it, a stream is first copied to a spool. */
  reread?: (() => ByteSource) | undefined;
}

/** Like `withTable`. With `types` it reads the source twice, since the last row can decide one. */
export async function withTypedTable<Result>(
  source: ByteSource,
  options: TypedTableOptions,
  signal: AbortSignal,
  use: (table: Table) => Promise<Result>,
): Promise<Result> {
  if (!options.types) return withTable(source, options, signal, use);

  async function readTwice(open: () => ByteSource): Promise<Result> {
    const types = await withTable(open(), options, signal, (table) => findTypes(table, options));
    return withTable(open(), options, signal, use, types);
  }
  if (options.reread) return readTwice(options.reread);
  if (!isByteStream(source)) return readTwice(() => source);
  return withSpool(async (spool) => {
    await writeChunks(borrowChunks(source, signal), spoolSink(spool), signal);
    return readTwice(() => paced(spool.chunks(), signal));
  });
}

async function findTypes(table: Table, { decimal }: TableOptions): Promise<ColumnTypes> {
  const types = new ColumnTypes(table.columns, decimal, table.delimiter);
  try {
    for await (const rows of table.batches) for (const row of rows) types.see(row);
  } catch (error) {
    // No row past a fault can be read, and the second reading reports it when it gets there.
    if (ToolError.from(error).code !== "INVALID_CSV") throw error;
  }
  return types;
}

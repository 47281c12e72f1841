import { parseJson } from "@toolrail/codecs/json";
import { type OutputSink, ToolError } from "@toolrail/core";
import { type Sandbox, withFile } from "@toolrail/validators";
import { withSpool, writeChunks } from "../input/write-chunks.ts";
import type { CsvReadArguments } from "./csv-read.ts";
import { type Table, withTable } from "./read-table.ts";
import { rowJsonWriter } from "./row-json.ts";
import type { Row } from "./split-rows.ts";

export type Cell = string | number | bigint | boolean | null;

export interface CsvPage {
  columns: string[];
  rows: Record<string, Cell>[];
  /** More rows follow: go on from `offset` plus the number of `rows`. */
  truncated: boolean;
  /** Present where the file is not Unicode and names no encoding. */
  guessedEncoding?: string;
}

/** A page ends at `limit`, or once it has taken `maxReadBytes` of the file. */
export function readPage(
  args: CsvReadArguments,
  sandbox: Sandbox,
  signal: AbortSignal,
): Promise<CsvPage> {
  return withPickedColumns(args, sandbox, signal, async (table, picked, columns) => {
    const { literalOf } = table;
    // Copying this makes even a column named __proto__ an own property.
    const blank: Record<string, Cell> = Object.fromEntries(columns.map((name) => [name, null]));
    const rows: CsvPage["rows"] = [];
    let heldChars = 0;

    const truncated = await visitPage(table, args, ({ cells, line }) => {
      const row = { ...blank };
      for (let at = 0; at < picked.length; at++) {
        const cell = cells[picked[at] as number] as string;
        const literal = literalOf?.(cell, line);
        row[columns[at] as string] = literal === undefined ? cell : valueOf(literal);
      }
      rows.push(row);
      for (const cell of cells) heldChars += cell.length + 1;
      return heldChars < sandbox.maxReadBytes;
    });
    return { columns, rows, ...pageFacts(table, truncated) };
  });
}

/** The same page as JSON, at any size. A file with a fault prints nothing. */
export function streamPage(
  args: CsvReadArguments,
  sandbox: Sandbox,
  sink: OutputSink,
  signal: AbortSignal,
): Promise<void> {
  return withPickedColumns(args, sandbox, signal, (table, picked, columns) =>
    withSpool(async (spool) => {
      const rowJson = rowJsonWriter(table, picked);
      let json = `{"columns":${JSON.stringify(columns)},"rows":[`;
      let separator = "";
      const truncated = await visitPage(table, args, (row) => {
        json += separator + rowJson(row);
        separator = ",";
        if (json.length > 64 * 1024) {
          spool.append(Buffer.from(json));
          json = "";
        }
        return true;
      });
      const facts = JSON.stringify(pageFacts(table, truncated)).slice(1);
      spool.append(Buffer.from(`${json}],${facts}${sink.newline ? "\n" : ""}`));
      await writeChunks(spool.chunks(), sink, signal);
    }),
  );
}

function withPickedColumns<Result>(
  args: CsvReadArguments,
  sandbox: Sandbox,
  signal: AbortSignal,
  use: (table: Table, picked: number[], names: string[]) => Promise<Result>,
): Promise<Result> {
  return withFile(sandbox.paths, args.path, (file) => {
    const delimiter = args.delimiter ?? (/\.tsv$/i.test(args.path) ? "\t" : undefined);
    return withTable(file.stream(), { ...args, delimiter }, signal, (table) => {
      const positions = new Map(table.columns.map((name, position) => [name, position]));
      const names = [...new Set(args.columns ?? table.columns)];
      return use(
        table,
        names.map((name) => positions.get(name) ?? noSuchColumn(name, table)),
        names,
      );
    });
  });
}

/** Hands the page's rows to `take` for as long as it wants more. Tells whether rows are left. */
async function visitPage(
  table: Table,
  { offset, limit }: CsvReadArguments,
  take: (row: Row) => boolean,
): Promise<boolean> {
  let index = 0;
  let isFull = false;
  try {
    for await (const rows of table.batches) {
      for (const row of rows) {
        if (isFull) return true;
        if (index++ >= offset) isFull = !take(row) || index - offset === limit;
      }
    }
    return false;
  } catch (error) {
    // A faulty row just after this page is the next page's error.
    if (isFull && ToolError.from(error).code === "INVALID_CSV") return true;
    throw error;
  }
}

function pageFacts(
  { guessedEncoding }: Table,
  truncated: boolean,
): Omit<CsvPage, "columns" | "rows"> {
  return guessedEncoding ? { truncated, guessedEncoding } : { truncated };
}

function valueOf(literal: string): Cell {
  return literal.length < 16 ? JSON.parse(literal) : (parseJson(literal) as Cell);
}

function noSuchColumn(name: string, { columns }: Table): never {
  const shown = columns.slice(0, 100).map((column) => JSON.stringify(column));
  throw new ToolError({
    code: "COLUMN_NOT_FOUND",
    message: `There is no column named ${JSON.stringify(name)}.`,
    suggestion: `Choose \`columns\` from: ${shown.join(", ")}${columns.length > shown.length ? ", …" : "."}`,
  });
}

import { type JsonText, type Pausable, runPaced, type Spool } from "@toolrail/codecs/json";
import { type OutputSink, Pacer } from "@toolrail/core";
import { withSpool, writeChunks } from "../input/write-chunks.ts";
import { formatRow, type RowFormat } from "./format-row.ts";
import { padRows, type RowGroup } from "./pad-rows.ts";
import type { Table } from "./read-table.ts";
import { nestedText, RecordCells, SCALAR_COLUMN, scalarText, tooLarge } from "./record-cells.ts";

/** Every row has a cell for each, so records that share no keys would grow as their square. */
const MAX_COLUMNS = 50_000;
const CHARS_PER_WRITE = 64 * 1024;

interface WriteCsvOptions extends RowFormat {
  header: boolean;
  signal: AbortSignal;
}

export async function* tableToCsv(table: Table, options: WriteCsvOptions): AsyncGenerator<string> {
  if (options.header) yield `${formatRow(table.columns, options)}\n`;
  for await (const rows of table.batches) {
    let text = "";
    for (const { cells } of rows) text += `${formatRow(cells, options)}\n`;
    yield text;
  }
}

/**
 * Writes objects as rows under a header of all their keys, or arrays as bare rows. The last record
 * may still bring a new key, so the rows wait in a spool until the header is known.
 */
export function writeRecordsAsCsv(
  batches: AsyncIterable<JsonText[]>,
  sink: OutputSink,
  options: WriteCsvOptions,
): Promise<void> {
  return withSpool(async (spool) => {
    const rows = new SpooledRows(spool, options);
    const pacer = new Pacer(options.signal);
    for await (const records of batches) await runPaced(rows.add(records), pacer);
    await writeChunks(rows.finish(), sink, options.signal);
  });
}

class SpooledRows {
  readonly #spool: Spool;
  readonly #options: WriteCsvOptions;
  /** Keys, or array indexes, in the order they first appeared: a new one never moves an old one. */
  readonly #columns = new Map<string | number, number>();
  readonly #groups: RowGroup[] = [];
  readonly #records = new RecordCells();

  constructor(spool: Spool, options: WriteCsvOptions) {
    this.#spool = spool;
    this.#options = options;
  }

  *add(records: readonly JsonText[]): Pausable<void> {
    let text = "";
    for (const record of records) {
      const cells = yield* this.#cellsOf(record);
      const group = this.#groups.at(-1);
      if (group?.width === cells.length) group.rows++;
      else this.#groups.push({ rows: 1, width: cells.length });
      text += `${formatRow(cells, this.#options)}\n`;
      if (text.length < CHARS_PER_WRITE) continue;
      this.#spool.append(Buffer.from(text));
      text = "";
      yield;
    }
    this.#spool.append(Buffer.from(text));
  }

  *finish(): Generator<Uint8Array | string, void> {
    if (this.#groups.length === 0) return;
    if (this.#options.header && !this.#records.areArrays) {
      const names = Array.from(this.#columns.keys(), String);
      yield `${formatRow(names.length > 0 ? names : [SCALAR_COLUMN], this.#options)}\n`;
    }
    yield* padRows(this.#spool.chunks(), this.#groups, this.#options.delimiter);
  }

  *#cellsOf(record: JsonText): Pausable<string[]> {
    const cells: string[] = new Array(this.#columns.size || 1).fill("");
    for (const [key, member] of yield* this.#records.of(record)) {
      let column = this.#columns.get(key);
      if (column === undefined) {
        column = this.#columns.size;
        if (column === MAX_COLUMNS) throw tooLarge(record, `makes over ${MAX_COLUMNS} columns`);
        this.#columns.set(key, column);
      }
      cells[column] = scalarText(member) ?? (yield* nestedText(member));
    }
    return cells;
  }
}

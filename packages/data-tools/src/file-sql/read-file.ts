import { type JsonText, type Pausable, readJson, runPaced } from "@toolrail/codecs/json";
import { guessNotice } from "@toolrail/codecs/text";
import { Pacer } from "@toolrail/core";
import type { OpenFile } from "@toolrail/validators";
import { type CellKind, CellKinds } from "../csv/cell-kinds.ts";
import { withTable } from "../csv/read-table.ts";
import { nestedText, RecordCells, scalarText } from "../csv/record-cells.ts";
import type { PlainCell } from "../sqlite/protocol/packed-cells.ts";
import type { ReadOptions } from "./data-sql.ts";
import { formatOf } from "./format-of.ts";
import type { SqlColumn } from "./sql-column.ts";
import type { TableBuilder } from "./table-builder.ts";

const RECORDS_PER_PAUSE = 32;

export interface TableFile {
  file: OpenFile;
  /** Of the path that was given, which may be a link's. */
  extension: string;
  options: ReadOptions;
}

/** Adds a file's rows to `table`, from the first. */
export function readFile(
  { file, extension, options }: TableFile,
  table: TableBuilder,
  signal: AbortSignal,
): Promise<void> {
  const from = options.from ?? formatOf(file, extension);
  if (from === "csv" || from === "tsv") return addRows(file, { ...options, from }, table, signal);
  const reading = { elements: from === "json", allowComments: true, signal };
  return addRecords(readJson(file.stream(), reading), table, new Pacer(signal));
}

function addRows(
  file: OpenFile,
  options: ReadOptions,
  table: TableBuilder,
  signal: AbortSignal,
): Promise<void> {
  const { from, decimal, types = true } = options;
  const reading = { ...options, expectsTabs: from === "tsv" };
  return withTable(file.stream(), reading, signal, async (csv) => {
    const kinds = new CellKinds(decimal, csv.delimiter);
    const columns = table.setHeader(csv.columns);
    for await (const rows of csv.batches) {
      for (const { cells, line } of rows) {
        for (let at = 0; at < cells.length; at++) {
          const cell = cells[at] as string;
          table.cells.add(types ? (columns[at] as SqlColumn).readCell(cell, kinds, line) : cell);
        }
      }
      if (table.isFull && !(await table.flush())) return;
    }
    if (csv.guessedEncoding) table.notices.add(guessNotice(csv.guessedEncoding));
  });
}

async function addRecords(
  batches: AsyncIterable<JsonText[]>,
  table: TableBuilder,
  pacer: Pacer,
): Promise<void> {
  const records = new RecordCells();
  for await (const batch of batches) {
    const rows = await runPaced(rowsOf(batch, records, table), pacer);
    // A row such as {} counts too, though no column may be known yet.
    const width = table.columns.length || 1;
    for (const row of rows) {
      for (let at = 0; at < width; at++) table.cells.add(row[at] ?? null);
      if (table.isFull && !(await table.flush())) return;
      if (pacer.due) await pacer.pause();
    }
    // The next records may bring more columns, and the rows that are sent together are all as wide.
    if (!(await table.flush())) return;
  }
}

/** A row has gaps where its record lacks a key. */
function* rowsOf(
  batch: readonly JsonText[],
  records: RecordCells,
  table: TableBuilder,
): Pausable<PlainCell[][]> {
  const rows: PlainCell[][] = [];
  for (const record of batch) {
    const row: PlainCell[] = [];
    for (const [key, value] of yield* records.of(record)) {
      const place = table.placeOf(typeof key === "number" ? `column_${key + 1}` : key);
      const scalar = scalarText(value);
      const kind = scalar === undefined ? "text" : kindOfScalar(value);
      // NaN is how pandas says that a value is missing.
      if (value === null || (kind === "number" && scalar === "NaN")) continue;
      const text = scalar ?? (yield* nestedText(value));
      row[place] = (table.columns[place] as SqlColumn).read(kind, text, text, record.line);
    }
    if (rows.push(row) % RECORDS_PER_PAUSE === 0) yield;
  }
  return rows;
}

function kindOfScalar(value: unknown): CellKind {
  if (typeof value === "string") return "text";
  return typeof value === "boolean" ? "boolean" : "number";
}

import { distinctNames } from "../../rows/distinct-names.ts";
import type { Cell, RowBatch } from "../protocol/messages.ts";

export type SqliteRow = Record<string, Cell>;

export interface SqliteTable {
  /** All different: a repeated `id` becomes `id_2`. */
  columns: string[];
  rows: SqliteRow[];
  /** More rows follow: go on from `offset` plus the number of `rows`. */
  truncated: boolean;
}

export interface SqliteChanges extends SqliteTable {
  /** Rows inserted, updated or deleted by the statements themselves, not by triggers. */
  changes: number;
  /** 0 when no row was inserted. */
  lastInsertRowid: number | bigint;
}

export function emptyTable(): SqliteTable {
  return { columns: [], rows: [], truncated: false };
}

export function addBatch(table: SqliteTable, batch: RowBatch): void {
  const columns = distinctNames(batch.columns);
  // Copying this makes even a column named __proto__ an own property.
  const blank: SqliteRow = Object.fromEntries(columns.map((name) => [name, null]));
  for (let at = 0; at < batch.cells.length; ) {
    const row = { ...blank };
    for (const name of columns) row[name] = batch.cells[at++] as Cell;
    table.rows.push(row);
  }
  table.columns = columns;
  table.truncated = batch.truncated;
}

import { pageText, type TextContext } from "@toolrail/core";
import { cellJson } from "./cell-json.ts";
import type { SqliteChanges, SqliteRow, SqliteTable } from "./table.ts";

/** One JSON array a line, the column names first: NULL, "NULL", 1 and "1" all read differently. */
export function tableText(
  { columns, rows: items, truncated }: SqliteTable,
  context: TextContext<{ offset: number }>,
): string {
  const header = JSON.stringify(columns);
  const show = (row: SqliteRow): string => rowText(columns, row);
  return pageText({ header, items, show, truncated, whenEmpty: "[No rows.]" }, context);
}

export function moreRowsNotice({ rows, truncated }: SqliteTable): string | undefined {
  return truncated ? `More rows follow these ${rows.length}.` : undefined;
}

export function changesText(result: SqliteChanges, maxChars: number): string {
  const { changes, lastInsertRowid, columns, rows, truncated } = result;
  const inserted = lastInsertRowid === 0 ? "" : `; last inserted rowid ${lastInsertRowid}`;
  const lines = [`Committed: ${changes} ${changes === 1 ? "row" : "rows"} changed${inserted}.`];
  if (columns.length > 0) lines.push(JSON.stringify(columns));
  let length = 0;
  for (const row of rows) {
    // The text is cut there anyway.
    if (length > maxChars) break;
    const line = rowText(columns, row);
    lines.push(line);
    length += line.length;
  }
  if (truncated) lines.push("[More rows were returned. Use sqlite_query to see them.]");
  return lines.join("\n");
}

function rowText(columns: string[], row: SqliteRow): string {
  return `[${columns.map((name) => cellJson(row[name] ?? null))}]`;
}

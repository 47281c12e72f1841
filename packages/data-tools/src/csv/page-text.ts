import { formatRow } from "./format-row.ts";
import type { CsvPage } from "./read-page.ts";

const ROOM_FOR_NOTES = 200;
/** This text is read, not opened in a spreadsheet, so cells appear as they are. */
const AS_STORED = { delimiter: ",", escapeFormulas: false };

/** A page as CSV, in whole rows, with the `offset` that the next page starts at. */
export function pageText(page: CsvPage, offset: number, maxChars: number): string {
  const { columns, rows, truncated, guessedEncoding } = page;
  let text = formatRow(columns, AS_STORED);
  let shown = 0;
  for (const row of rows) {
    const line = formatRow(
      columns.map((column) => String(row[column] ?? "")),
      AS_STORED,
    );
    if (shown > 0 && text.length + line.length > maxChars - ROOM_FOR_NOTES) break;
    text += `\n${line}`;
    shown++;
  }
  if (shown === 0)
    text += offset > 0 ? `\n[No rows from \`offset\` ${offset} on.]` : "\n[No rows.]";
  if (guessedEncoding)
    text += `\n[Read as ${guessedEncoding}, a guess. \`encoding\` overrides it.]`;
  const hasMore = truncated || shown < rows.length;
  return hasMore
    ? `${text}\n[More rows follow. Continue with \`offset\` ${offset + shown}.]`
    : text;
}

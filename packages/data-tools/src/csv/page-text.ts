import { guessNotice } from "@toolrail/codecs/text";
import { pageText, type TextContext } from "@toolrail/core";
import { formatRow } from "./format-row.ts";
import type { CsvPage } from "./read-page.ts";

export const MORE_ROWS = "More rows follow. Raise `limit`, or continue with `offset`.";
/** This text is read, not opened in a spreadsheet, so cells appear as they are. */
export const AS_STORED = { delimiter: "," };

/** A page as CSV, whatever the file's own delimiter. */
export function csvText(
  { columns, rows: items, truncated, guessedEncoding }: CsvPage,
  context: TextContext<{ offset: number }>,
): string {
  const header = formatRow(columns, AS_STORED);
  const show = (row: CsvPage["rows"][number]): string => {
    const cells = columns.map((column) => String(row[column] ?? ""));
    return formatRow(cells, AS_STORED);
  };
  const note = guessedEncoding && guessNotice(guessedEncoding);
  return pageText({ header, items, show, truncated, note, whenEmpty: "[No rows.]" }, context);
}

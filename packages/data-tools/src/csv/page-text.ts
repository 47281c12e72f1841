import { guessNotice } from "../input/guess-notice.ts";
import { pagedText } from "../rows/paged-text.ts";
import { formatRow } from "./format-row.ts";
import type { CsvPage } from "./read-page.ts";

export const MORE_ROWS = "More rows follow. Raise `limit`, or continue with `offset`.";
/** This text is read, not opened in a spreadsheet, so cells appear as they are. */
export const AS_STORED = { delimiter: "," };

/** A page as CSV, whatever the file's own delimiter. */
export function pageText(page: CsvPage, offset: number, maxChars: number): string {
  const { columns, rows, truncated } = page;
  const header = formatRow(columns, AS_STORED);
  const lineOf = (row: CsvPage["rows"][number]): string =>
    formatRow(
      columns.map((column) => String(row[column] ?? "")),
      AS_STORED,
    );
  const note = page.guessedEncoding && guessNotice(page.guessedEncoding);
  return pagedText({ header, rows, lineOf, truncated, note }, offset, maxChars);
}

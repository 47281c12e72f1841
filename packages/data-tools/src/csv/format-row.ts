export interface RowFormat {
  delimiter: string;
  escapeFormulas: boolean;
}

/** What a spreadsheet would evaluate, by OWASP's list, unless it is only a signed number. */
const FORMULA = /^(?![+-](?:[.,]?\d[\d.,]*(?:e[+-]?\d+)?%?)?$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/i;
const NEEDS_QUOTES = /["\r\n\uFEFF]|^ | $/;
/** In a table of one column, these would be taken for its delimiter. */
const LIKE_A_DELIMITER = /[,;\t|]/;

/** One line of CSV, without its line break. */
export function formatRow(cells: readonly string[], format: RowFormat): string {
  const { delimiter, escapeFormulas } = format;
  let line = "";
  let hasContent = false;
  for (let at = 0; at < cells.length; at++) {
    const given = cells[at] as string;
    const cell = escapeFormulas && FORMULA.test(given) ? `'${given}` : given;
    hasContent ||= cell.trim() !== "";
    const needsQuotes =
      NEEDS_QUOTES.test(cell) ||
      (cells.length === 1 && LIKE_A_DELIMITER.test(cell)) ||
      cell.includes(delimiter) ||
      // Readers skip a row that has nothing but delimiters.
      (!hasContent && at === cells.length - 1);
    if (at > 0) line += delimiter;
    line += needsQuotes ? `"${cell.replaceAll('"', '""')}"` : cell;
  }
  return line;
}

import type { FormulaEscaper } from "./formula-escaper.ts";

export interface RowFormat {
  delimiter: string;
  formulas?: FormulaEscaper | undefined;
}

const COMMON_DELIMITER = /^[,;\t|]$/;
/** Most cells: they need neither quotes nor a guard, next to any common delimiter. */
const ORDINARY = /^\w[^"\r\n\uFEFF,;\t|]*(?<! )$/;
const NEEDS_QUOTES = /["\r\n\uFEFF]|^ | $/;
/** In a table of one column, these would be taken for its delimiter. */
export const LIKE_A_DELIMITER: RegExp = /[,;\t|]/;

/** One line of CSV, without its line break. */
export function formatRow(cells: readonly string[], format: RowFormat): string {
  const hasCommonDelimiter = COMMON_DELIMITER.test(format.delimiter);
  let line = "";
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at] as string;
    if (at > 0) line += format.delimiter;
    line += hasCommonDelimiter && ORDINARY.test(cell) ? cell : formatCell(cells, at, format);
  }
  return line;
}

function formatCell(cells: readonly string[], at: number, format: RowFormat): string {
  const given = cells[at] as string;
  const cell = format.formulas?.escape(given) ?? given;
  const needsQuotes =
    NEEDS_QUOTES.test(cell) ||
    cell.includes(format.delimiter) ||
    (cells.length === 1 && LIKE_A_DELIMITER.test(cell)) ||
    // Readers skip a row that has nothing but delimiters.
    (at === cells.length - 1 && cells.every((other) => other.trim() === ""));
  return needsQuotes ? `"${cell.replaceAll('"', '""')}"` : cell;
}

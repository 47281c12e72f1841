import { titleAboveHeader } from "./csv-errors.ts";
import type { SplitSample } from "./read-sample.ts";
import { type Row, usedWidth } from "./split-rows.ts";

const MAX_PREAMBLE_ROWS = 50;
const ROWS_COMPARED = 10;
const COLUMNS_COMPARED = 100;
/** An amount, a date or a time, however it is written: no name of a column looks like this. */
const FIGURE = /^[\s(+\-\p{Sc}]*\d[\d\s.,:/'T+-]*[\s)%Z\p{Sc}]*$/u;

/**
 * Throws where lines such as "Account:,12345," stand above the header, as in a bank's export. They
 * can fill most of the table's width, so they are told by the header that follows them.
 */
export function refusePreamble({ rows, usedWidth: tableWidth }: SplitSample): void {
  const [first] = rows;
  if (!first) return;
  let widestAbove = 0;
  for (let at = 1; at < Math.min(rows.length, MAX_PREAMBLE_ROWS); at++) {
    const [previous, row] = [rows[at - 1], rows[at]] as [Row, Row];
    widestAbove = Math.max(widestAbove, usedWidth(previous.cells));
    const width = usedWidth(row.cells);
    if (width < tableWidth || isLabelled(row) || isFigure(row.cells[0])) continue;

    const below = rows.slice(at + 1, at + 1 + ROWS_COMPARED);
    const isWider = width > widestAbove && (below[0]?.cells.length ?? width) >= width;
    const isSetOff = row.line > lastLineOf(previous) + 1;
    if (!isWider && !isSetOff && !isLabelled(first)) continue;
    if (row.cells.every((cell, column) => cell === first.cells[column])) return;

    // Names over figures mark a header, unless the rows above have figures in just those columns.
    const named = row.cells.some(isFigure) ? [] : figureColumns(below, width);
    const figuresAbove = new Set(figureColumns(rows.slice(1, at), width));
    const isHeader = isLabelled(first)
      ? isWider || isSetOff || named.length > 0
      : (isWider && isSetOff) || named.some((column) => !figuresAbove.has(column));
    if (isHeader) throw titleAboveHeader(first, row);
  }
}

/** Like "Account:,12345". A header may end all of its names with a colon, but not just some. */
export function isLabelled({ cells }: Row): boolean {
  const isLabel = (cell = ""): boolean => cell.trimEnd().endsWith(":");
  return isLabel(cells[0]) && !isLabel(cells[1]) && (cells[1] ?? "").trim() !== "";
}

/** The columns that hold figures and nothing else. */
function figureColumns(rows: readonly Row[], width: number): number[] {
  return [...Array(Math.min(width, COLUMNS_COMPARED)).keys()].filter(
    (column) =>
      rows.some(({ cells }) => isFigure(cells[column])) &&
      rows.every(({ cells }) => !cells[column]?.trim() || isFigure(cells[column])),
  );
}

function isFigure(cell = ""): boolean {
  return cell.length <= 40 && FIGURE.test(cell);
}

function lastLineOf({ cells, line }: Row): number {
  let last = line;
  for (const cell of cells) {
    for (let at = cell.indexOf("\n"); at >= 0; at = cell.indexOf("\n", at + 1)) last++;
  }
  return last;
}

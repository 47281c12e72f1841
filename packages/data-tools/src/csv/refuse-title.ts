import { titleAboveHeader } from "./csv-errors.ts";
import type { SplitSample } from "./read-sample.ts";
import { type Row, usedWidth } from "./split-rows.ts";

const NUMBER = /^\s*[+-]?\d[\d.,]*\s*$/;

/** Throws where the first row does not look like the header. Skipping it would be a guess. */
export function refuseTitle({ rows, usedWidth: tableWidth }: SplitSample): void {
  const [first] = rows;
  // A title fills at most half of the table's width, whether or not delimiters pad it.
  const header = rows.find(({ cells }) => usedWidth(cells) * 2 > tableWidth);
  if (!first || !header) return;
  if (header !== first) throw titleAboveHeader(first, header);

  // A row that only groups the columns has gaps, and names stand where the numbers should start.
  const [, second, ...body] = rows;
  if (!second || !hasGap(first, tableWidth) || hasGap(second, tableWidth)) return;
  if (!hasNumber(second) && body.some(hasNumber)) throw titleAboveHeader(first, second);
}

/** The first cell does not count: pandas and R leave the name of their index empty. */
export function hasGap({ cells }: Row, width: number): boolean {
  return cells.slice(1, width).some((cell) => cell.trim() === "");
}

function hasNumber({ cells }: Row): boolean {
  return cells.some((cell) => NUMBER.test(cell));
}

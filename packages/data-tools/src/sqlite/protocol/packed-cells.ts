/**
 * A list of cells as one string and two typed arrays, which crosses between processes several
 * times faster than the list would.
 */
export interface PackedCells {
  /** All the strings, end to end. */
  text: string;
  tags: Uint8Array;
  /** A number itself, or where a string ends in `text`. */
  numbers: Float64Array;
}

export type PlainCell = null | number | string;

const NULL = 0;
const NUMBER = 1;
const STRING = 2;

export function packCells(cells: readonly PlainCell[]): PackedCells {
  const tags = new Uint8Array(cells.length);
  const numbers = new Float64Array(cells.length);
  let text = "";
  for (let at = 0; at < cells.length; at++) {
    const cell = cells[at];
    if (typeof cell === "string") {
      text += cell;
      tags[at] = STRING;
      numbers[at] = text.length;
    } else if (typeof cell === "number") {
      tags[at] = NUMBER;
      numbers[at] = cell;
    }
  }
  return { text, tags, numbers };
}

export function unpackCells({ text, tags, numbers }: PackedCells): PlainCell[] {
  const cells: PlainCell[] = new Array(tags.length);
  for (let at = 0, start = 0; at < tags.length; at++) {
    const number = numbers[at] as number;
    if (tags[at] === STRING) {
      cells[at] = text.slice(start, number);
      start = number;
    } else cells[at] = tags[at] === NULL ? null : number;
  }
  return cells;
}

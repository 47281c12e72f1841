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
const BYTES_PER_CELL = 9;
const INITIAL_CELLS = 1024;

export class CellPacker {
  #text = "";
  #tags = new Uint8Array(INITIAL_CELLS);
  #numbers = new Float64Array(INITIAL_CELLS);
  #count = 0;

  get bytes(): number {
    return this.#text.length + this.#count * BYTES_PER_CELL;
  }

  add(cell: PlainCell): void {
    const at = this.#count++;
    if (at === this.#tags.length) this.#grow();
    if (typeof cell === "string") {
      this.#text += cell;
      this.#tags[at] = STRING;
      this.#numbers[at] = this.#text.length;
    } else {
      this.#tags[at] = cell === null ? NULL : NUMBER;
      this.#numbers[at] = cell ?? 0;
    }
  }

  /** Empties the packer. The result is valid until the next `add`. */
  take(): PackedCells {
    const [text, count] = [this.#text, this.#count];
    this.#text = "";
    this.#count = 0;
    return { text, tags: this.#tags.subarray(0, count), numbers: this.#numbers.subarray(0, count) };
  }

  #grow(): void {
    const [tags, numbers] = [this.#tags, this.#numbers];
    this.#tags = new Uint8Array(tags.length * 2);
    this.#numbers = new Float64Array(tags.length * 2);
    this.#tags.set(tags);
    this.#numbers.set(numbers);
  }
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

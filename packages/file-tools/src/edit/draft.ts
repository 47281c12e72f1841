const BLOCK_CHARS = 1024;

export interface Replacement {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

interface Piece {
  readonly text: string;
  /** Where it is in the original. New text has no such place. */
  readonly from: number | undefined;
}

/**
 * A text under a series of edits. It knows which parts of the original survive, so that their
 * bytes can be kept and only the rest needs to be encoded and compared.
 */
export class Draft {
  #pieces: Piece[];
  #text: string | undefined;

  /** `checkLength` may throw, to stop a text from growing before the memory is spent. */
  constructor(
    readonly original: string,
    private readonly checkLength: (length: number) => void = () => {},
  ) {
    this.#pieces = [{ text: original, from: 0 }];
    this.#text = original;
  }

  /** Joined on demand, which after the last edit is never. */
  get text(): string {
    this.#text ??= this.#pieces.map(({ text }) => text).join("");
    return this.#text;
  }

  /** Takes replacements of the current text, in order and not overlapping. */
  replace(replacements: readonly Replacement[]): void {
    const current = this.text;
    const pieces: Piece[] = [];
    let index = 0;
    let pieceStart = 0;

    const keep = (start: number, end: number): void => {
      for (
        let piece = this.#pieces[index];
        piece && pieceStart < end;
        piece = this.#pieces[++index]
      ) {
        const skipped = Math.max(0, start - pieceStart);
        const text = piece.text.slice(skipped, end - pieceStart);
        if (text)
          pieces.push({ text, from: piece.from === undefined ? undefined : piece.from + skipped });
        if (pieceStart + piece.text.length > end) break;
        pieceStart += piece.text.length;
      }
    };

    let cursor = 0;
    for (const replacement of replacements) {
      const { start, end, text } = narrow(current, replacement);
      keep(cursor, start);
      if (text) pieces.push({ text, from: undefined });
      cursor = end;
    }
    keep(cursor, current.length);
    this.checkLength(pieces.reduce((length, { text }) => length + text.length, 0));
    this.#pieces = pieces;
    this.#text = undefined;
  }

  /** All edits so far, as one list of replacements of the original. */
  changes(): Replacement[] {
    const changes: Replacement[] = [];
    let start = 0;
    let added = "";
    for (const { text, from } of [...this.#pieces, { text: "", from: this.original.length }]) {
      if (from === undefined) {
        added += text;
        continue;
      }
      if (added !== this.original.slice(start, from))
        changes.push({ start, end: from, text: added });
      start = from + text.length;
      added = "";
    }
    return changes;
  }
}

/** Leaves out what a replacement only repeats at either end, never half of a surrogate pair. */
export function narrow(source: string, { start, end, text }: Replacement): Replacement {
  const shorter = Math.min(end - start, text.length);
  let head = agreement(
    shorter,
    (from, to) => source.slice(start + from, start + to) === text.slice(from, to),
  );
  if (head > 0 && isLowSurrogate(text.charCodeAt(head))) head--;
  let tail = agreement(
    shorter - head,
    (from, to) =>
      source.slice(end - to, end - from) === text.slice(text.length - to, text.length - from),
  );
  if (isLowSurrogate(text.charCodeAt(text.length - tail))) tail--;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

/** How far two texts agree, up to `limit`. Blocks go first, as they are compared natively. */
function agreement(limit: number, isEqual: (from: number, to: number) => boolean): number {
  let length = 0;
  while (length + BLOCK_CHARS <= limit && isEqual(length, length + BLOCK_CHARS))
    length += BLOCK_CHARS;
  while (length < limit && isEqual(length, length + 1)) length++;
  return length;
}

function isLowSurrogate(unit: number): boolean {
  return (unit & 0xfc00) === 0xdc00;
}

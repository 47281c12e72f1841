export interface Replacement {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A stretch of the original that is still there: it was at `from`, and is now at `at`. */
interface Kept {
  readonly from: number;
  readonly at: number;
  readonly length: number;
}

/**
 * A text under a series of edits. It knows which parts of the original survive, so that their
 * bytes can be kept and only the rest needs to be encoded and compared.
 */
export class Draft {
  #text: string;
  #kept: Kept[];

  /** `checkLength` may throw, to stop a text from growing before the memory is spent. */
  constructor(
    readonly original: string,
    private readonly checkLength: (length: number) => void = () => {},
  ) {
    this.#text = original;
    this.#kept = [{ from: 0, at: 0, length: original.length }];
  }

  get text(): string {
    return this.#text;
  }

  /** Takes replacements of the current text, in order and not overlapping. */
  replace(replacements: readonly Replacement[]): void {
    const before = this.#text;
    const pieces: string[] = [];
    const kept: Kept[] = [];
    let length = 0;
    let spanIndex = 0;

    const keep = (start: number, end: number): void => {
      for (
        let span = this.#kept[spanIndex];
        span && span.at < end;
        span = this.#kept[++spanIndex]
      ) {
        const first = Math.max(start, span.at);
        const last = Math.min(end, span.at + span.length);
        if (first < last) {
          const from = span.from + first - span.at;
          kept.push({ from, at: length + first - start, length: last - first });
        }
        if (span.at + span.length > end) break;
      }
      pieces.push(before.slice(start, end));
      length += end - start;
    };

    let cursor = 0;
    for (const replacement of replacements) {
      const { start, end, text } = narrow(before, replacement);
      keep(cursor, start);
      pieces.push(text);
      length += text.length;
      cursor = end;
    }
    keep(cursor, before.length);
    this.checkLength(length);
    this.#text = pieces.join("");
    this.#kept = kept;
  }

  /** All edits so far, as one list of replacements of the original. */
  changes(): Replacement[] {
    const changes: Replacement[] = [];
    const last: Kept = { from: this.original.length, at: this.#text.length, length: 0 };
    let start = 0;
    let textStart = 0;
    for (const { from, at, length } of [...this.#kept, last]) {
      const text = this.#text.slice(textStart, at);
      if (text !== this.original.slice(start, from)) changes.push({ start, end: from, text });
      start = from + length;
      textStart = at + length;
    }
    return changes;
  }
}

/** Leaves out what a replacement only repeats at either end, never half of a surrogate pair. */
export function narrow(source: string, { start, end, text }: Replacement): Replacement {
  const shorter = Math.min(end - start, text.length);
  let head = 0;
  while (head < shorter && source[start + head] === text[head]) head++;
  if (head > 0 && isLowSurrogate(text.charCodeAt(head))) head--;
  let tail = 0;
  while (tail < shorter - head && source[end - 1 - tail] === text[text.length - 1 - tail]) tail++;
  if (isLowSurrogate(text.charCodeAt(text.length - tail))) tail--;
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) };
}

function isLowSurrogate(unit: number): boolean {
  return (unit & 0xfc00) === 0xdc00;
}

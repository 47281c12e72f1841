/** A pattern of this length is safe to give to `indexOf`. */
export const NATIVE_SEARCH_CHARS = 64;

/**
 * Knuth, Morris and Pratt's search for a series of characters or lines. It stays linear however
 * repetitive they are, which `indexOf` does not for a long pattern.
 */
export class SeriesMatcher {
  /** How much of the pattern the latest items are. Set it to 0 to start afresh. */
  matched = 0;
  readonly #fallback: Int32Array;
  #prepared = 1;

  constructor(private readonly pattern: ArrayLike<string>) {
    this.#fallback = new Int32Array(pattern.length);
  }

  /** Takes the next item, and tells whether it completes the pattern. */
  feed(item: string | undefined): boolean {
    this.matched = this.#extend(this.matched, item);
    // The table grows with the match, so that a long pattern costs nothing in advance.
    if (this.matched > this.#prepared) {
      const index = this.#prepared++;
      const shorter = this.#fallback[index - 1] as number;
      this.#fallback[index] = this.#extend(shorter, this.pattern[index]);
    }
    return this.matched === this.pattern.length;
  }

  #extend(matched: number, item: string | undefined): number {
    let length =
      matched === this.pattern.length ? (this.#fallback[matched - 1] as number) : matched;
    while (length > 0 && item !== this.pattern[length]) {
      length = this.#fallback[length - 1] as number;
    }
    return item === this.pattern[length] ? length + 1 : 0;
  }
}

/** Where `part` starts in `text`, in linear time. */
export function* occurrences(text: string, part: string): Generator<number> {
  const matcher = new SeriesMatcher(part);
  const head = part.slice(0, NATIVE_SEARCH_CHARS);
  for (let at = 0; at < text.length; at++) {
    if (matcher.matched === 0) at = text.indexOf(head, at);
    if (at === -1) return;
    if (matcher.feed(text[at])) yield at + 1 - part.length;
  }
}

export function includes(text: string, part: string): boolean {
  return part === "" || !occurrences(text, part).next().done;
}

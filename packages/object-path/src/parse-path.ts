import { ToolError } from "@toolrail/core";

/** A key, or an index that counts from the end when it is negative. */
export type PathSegment = string | number;
/** A path as it is written, or its segments. */
export type Path = string | readonly PathSegment[];

/** What a key may hold without quotes. The punctuation of jq's and JSONPath's operators is out. */
export const BARE_KEY = String.raw`[^\s\0-\x1f.[\]'"\\|,*?(){}=<>]+`;

const MAX_PATH_CHARS = 100_000;
const BARE = new RegExp(BARE_KEY, "y");
const INDEX = /-?(?:0|[1-9]\d*)/y;
const SPACE = /\s*/y;
const ESCAPE = /\\(?:["\\/bfnrt']|u[\da-fA-F]{4})/y;

/**
 * ```ts
 * parsePath(".items[-1]['content.type']"); // ["items", -1, "content.type"]
 * ```
 * The leading dot is optional, and `.` alone is the whole value.
 */
export function parsePath(path: string): PathSegment[] {
  if (path.length > MAX_PATH_CHARS) {
    throw new ToolError({
      code: "LIMIT_EXCEEDED",
      message: `The path is longer than ${MAX_PATH_CHARS} characters.`,
      suggestion: "Check that the data was not given in its place.",
    });
  }
  return path === "." ? [] : new PathParser(path).segments();
}

class PathParser {
  readonly #path: string;
  #at = 0;

  constructor(path: string) {
    this.#path = path;
  }

  segments(): PathSegment[] {
    const segments: PathSegment[] = [];
    do {
      const mayBeKey = this.#skip(".") || this.#at === 0;
      if (this.#skip("[")) segments.push(this.#bracketed());
      else if (!mayBeKey) this.#fail('"." or "["');
      else segments.push(this.#quoted() ?? this.#match(BARE) ?? this.#fail("a key"));
    } while (this.#at < this.#path.length);
    return segments;
  }

  #bracketed(): PathSegment {
    this.#match(SPACE);
    const segment = this.#quoted() ?? this.#index();
    this.#match(SPACE);
    return this.#skip("]") ? segment : this.#fail('"]"');
  }

  #index(): PathSegment {
    const digits = this.#match(INDEX) ?? this.#fail("an index or a key in quotes");
    // No array is that long, but an object may have such a key.
    return Number.isSafeInteger(Number(digits)) ? Number(digits) || 0 : digits;
  }

  #quoted(): string | undefined {
    const quote = this.#path[this.#at];
    if (quote !== '"' && quote !== "'") return undefined;
    this.#at++;
    let key = "";
    while (!this.#skip(quote)) {
      const character = this.#path[this.#at] ?? this.#fail(`a closing ${quote}`);
      if (character === "\\") key += this.#escaped();
      else key += this.#path[this.#at++];
    }
    return key;
  }

  #escaped(): string {
    const sequence = this.#match(ESCAPE) ?? this.#fail("an escape of JSON's");
    return sequence === "\\'" ? "'" : JSON.parse(`"${sequence}"`);
  }

  #skip(character: string): boolean {
    if (this.#path[this.#at] !== character) return false;
    this.#at++;
    return true;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.#path)?.[0];
    this.#at += match?.length ?? 0;
    return match;
  }

  #fail(expected: string): never {
    const column = [...this.#path.slice(0, this.#at)].length + 1;
    const pointer = "^".padStart(column);
    throw new ToolError({
      code: "INVALID_PATH_SYNTAX",
      message: `Invalid path at column ${column}: expected ${expected}.\n  ${this.#path}\n  ${pointer}`,
      suggestion:
        'Write .key, [0], [-1] or ["any key"], or . for the whole. A path names one value: it has no wildcards, slices or filters.',
    });
  }
}

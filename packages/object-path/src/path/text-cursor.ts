import { ToolError } from "@toolrail/core";

const MAX_CHARS = 100_000;

/** Reads the text of a path or a query from left to right, and points at a fault in it. */
export class TextCursor {
  at = 0;

  constructor(
    readonly text: string,
    private readonly noun: "path" | "query",
    private readonly suggestion: string,
  ) {
    if (text.length <= MAX_CHARS) return;
    throw new ToolError({
      code: "LIMIT_EXCEEDED",
      message: `The ${noun} is longer than ${MAX_CHARS} characters.`,
      suggestion: "Check that the data was not given in its place.",
    });
  }

  get isAtEnd(): boolean {
    return this.at === this.text.length;
  }

  skip(expected: string): boolean {
    if (!this.text.startsWith(expected, this.at)) return false;
    this.at += expected.length;
    return true;
  }

  /** Takes what a sticky pattern matches here. */
  match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.at;
    const match = pattern.exec(this.text)?.[0];
    this.at += match?.length ?? 0;
    return match;
  }

  fail(expected: string, at: number = this.at): never {
    const column = [...this.text.slice(0, at)].length + 1;
    const pointer = "^".padStart(column);
    throw new ToolError({
      code: "INVALID_PATH_SYNTAX",
      message: `Invalid ${this.noun} at column ${column}: expected ${expected}.\n  ${this.text}\n  ${pointer}`,
      suggestion: this.suggestion,
    });
  }
}

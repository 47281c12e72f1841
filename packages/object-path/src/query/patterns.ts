import { ToolError, withinTime } from "@toolrail/core";
import type { RE2JS } from "re2js";

const MAX_PATTERN_CHARS = 10_000;
const MAX_KEPT_PATTERNS = 100;
/** A test takes at most one step for each character of the text and instruction of the pattern. */
const MAX_UNWATCHED_STEPS = 1_000_000;
/** For all tests of one value together. They cannot pause, and so hold up other calls. */
const MAX_TEST_MS = 200;

// The grammar of I-Regexp (RFC 9485). RE2 itself finds unbalanced groups and stray quantifiers.
const ESCAPED = String.raw`\\[-()*+.?[\\\]^nrt{|}]`;
const CATEGORY = String.raw`\\[pP]\{(?:L[lmotu]?|M[cen]?|N[dlo]?|P[c-fios]?|Z[lps]?|S[ckmo]?|C[cfno]?)\}`;
const IN_CLASS = String.raw`(?:[^-[\\\]]|${ESCAPED})`;
const CLASS = String.raw`\[\^?(?!\])-?(?:${IN_CLASS}(?:-${IN_CLASS})?|${CATEGORY})*-?\]`;
const QUANTIFIER = String.raw`(?:[*+?]|\{\d+(?:,\d*)?\})(?![*+?{])`;
const TOKEN = new RegExp(
  String.raw`${CLASS}|${CATEGORY}|${ESCAPED}|${QUANTIFIER}|\((?!\?)|[^(*+?[\\\]{}]`,
  "guy",
);

/** The patterns of `match` and `search`. They run on RE2, which never backtracks. */
export class Patterns {
  #engine: typeof import("re2js") | undefined;
  readonly #compiled = new Map<string, RE2JS | undefined>();
  #spentSteps = 0;
  #spentMs = 0;

  /** Must come first. Most queries have no pattern, and start sooner without the engine. */
  async load(): Promise<void> {
    this.#engine = await import("re2js");
  }

  /** The tests of the next value follow. */
  renewAllowance(): void {
    this.#spentSteps = 0;
    this.#spentMs = 0;
  }

  isValid(pattern: string): boolean {
    return this.#get(pattern) !== undefined;
  }

  /** As RFC 9535 asks, a pattern that is not valid matches nothing. */
  test(pattern: string, text: string, isWhole: boolean): boolean {
    const regex = this.#get(pattern);
    if (!regex) return false;
    const test = (): boolean => (isWhole ? regex.testExact(text) : regex.test(text));
    this.#spentSteps += regex.programSize() * text.length;
    if (this.#spentSteps <= MAX_UNWATCHED_STEPS) return test();
    const started = Date.now();
    const matches = withinTime(Math.max(1, MAX_TEST_MS - this.#spentMs), test);
    this.#spentMs += Date.now() - started;
    if (matches !== undefined) return matches;
    throw tooLarge(`This pattern takes too long on a string of ${text.length} characters.`);
  }

  #get(pattern: string): RE2JS | undefined {
    if (!this.#compiled.has(pattern)) {
      if (this.#compiled.size === MAX_KEPT_PATTERNS) this.#compiled.clear();
      this.#compiled.set(pattern, this.#compile(pattern));
    }
    return this.#compiled.get(pattern);
  }

  #compile(pattern: string): RE2JS | undefined {
    if (pattern.length > MAX_PATTERN_CHARS) {
      throw tooLarge(`A pattern is longer than ${MAX_PATTERN_CHARS} characters.`);
    }
    const tokens: string[] = pattern.match(TOKEN) ?? [];
    if (tokens.join("") !== pattern) return undefined;
    const { RE2JS, RE2JSSyntaxException } = this.#engine as typeof import("re2js");
    try {
      return RE2JS.compile(tokens.map((token) => (token === "." ? "[^\\n\\r]" : token)).join(""));
    } catch (error) {
      if (!(error instanceof RE2JSSyntaxException)) throw error;
      if (!/repeat count|too large|too deep/.test(error.message)) return undefined;
      throw tooLarge("A pattern is too large: it may repeat something up to 1,000 times.");
    }
  }
}

function tooLarge(message: string): ToolError {
  return new ToolError({ code: "LIMIT_EXCEEDED", message, suggestion: "Use a simpler pattern." });
}

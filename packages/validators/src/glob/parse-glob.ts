import { ToolError } from "@toolrail/core";
import {
  ANY_CHARACTER,
  ANY_FOLDERS,
  anyOf,
  anythingBut,
  append,
  GLOBSTAR,
  type GlobProgram,
  type Instruction,
  NEVER,
  oneOrMore,
  optional,
  SLASH,
  STAR,
} from "./glob-program.ts";
import { POSIX_CLASSES } from "./posix-classes.ts";
import { tokenizeGlob } from "./tokenize-glob.ts";

const MAX_DEPTH = 32;
const MAX_RANGE_VALUES = 10_000;
const RANGE = /^(?:(-?\d{1,15})\.\.(-?\d{1,15})|([a-z])\.\.([a-z]))(?:\.\.([1-9]\d{0,14}))?$/i;

interface GlobOptions {
  /** Reads a line of a `.gitignore`, in which only `*`, `**`, `?`, `[…]` and `\` are special. */
  readonly git?: boolean;
  readonly ignoreCase?: boolean;
}

/** Reads a glob, for a whole path with forward slashes. Wildcards match leading dots too. */
export function parseGlob(glob: string, options: GlobOptions = {}): GlobProgram {
  return new GlobParser(glob, options).parse();
}

export function invalidGlob(glob: string, problem: string, suggestion: string): ToolError {
  const shown = JSON.stringify(glob.length > 200 ? `${glob.slice(0, 200)}…` : glob);
  const message = `The glob ${shown} ${problem}.`;
  return new ToolError({ code: "INVALID_ARGUMENTS", message, suggestion });
}

class GlobParser {
  readonly #tokens: readonly string[];
  readonly #groupEnds: ReadonlyMap<number, number>;
  #depth = 0;
  #isInNegation = false;
  #rangeValues = 0;

  constructor(
    private readonly glob: string,
    private readonly options: GlobOptions,
  ) {
    ({ tokens: this.#tokens, groupEnds: this.#groupEnds } = tokenizeGlob(glob, options.git));
  }

  parse(): GlobProgram {
    const end = this.#tokens.length;
    return this.options.git ? this.#sequence(0, end) : anyOf(this.#alternatives(0, end, "|"));
  }

  #alternatives(start: number, end: number, separator: string): GlobProgram[] {
    if (++this.#depth > MAX_DEPTH) throw this.#tooComplex(`nests more than ${MAX_DEPTH} groups`);
    const alternatives: GlobProgram[] = [];
    for (let at = start, from = start; at <= end; at++) {
      if (at === end || this.#tokens[at] === separator) {
        alternatives.push(this.#sequence(from, at));
        from = at + 1;
      }
      at = this.#groupEnds.get(at) ?? at;
    }
    this.#depth--;
    return alternatives;
  }

  #sequence(start: number, end: number): GlobProgram {
    const tokens = this.#tokens;
    const program: Instruction[] = [];
    for (let at = start; at < end; at++) {
      const token = tokens[at] as string;
      const groupEnd = this.#groupEnds.get(at);
      const next = tokens[(groupEnd ?? at) + 1];
      if (groupEnd !== undefined || /^\[./s.test(token)) {
        const suffix = this.#takesSuffix(token, next) ? next : undefined;
        append(program, this.#group(at, groupEnd ?? at, suffix));
        at = (groupEnd ?? at) + (suffix ? 1 : 0);
      } else if (!/^\*\*+$/.test(token) || !this.#isWholeName(at, start, end)) {
        append(program, this.#single(token));
      } else if (next === "/") {
        append(program, ANY_FOLDERS);
        at++;
      } else if (
        !this.options.git &&
        at === end - 1 &&
        at > start + 1 &&
        !tokens[at - 2]?.endsWith("*")
      ) {
        // "build/**" takes in the folder itself. After a star, that would take in files too.
        program.pop();
        append(program, optional([SLASH, GLOBSTAR]));
      } else {
        program.push(GLOBSTAR);
      }
    }
    return program;
  }

  #isWholeName(at: number, start: number, end: number): boolean {
    const tokens = this.#tokens;
    // A group may hold the slash, as in "src/**{/a,.ts}".
    const endsName = at === end - 1 || tokens[at + 1] === "/" || this.#groupEnds.has(at + 1);
    return (at === start || tokens[at - 1] === "/") && endsName;
  }

  /**
   * As in picomatch: `[0-9]+`, `(a|b)+` and `(a|b)?` repeat, and `!(a)*` does not start with "a".
   */
  #takesSuffix(opening: string, next: string | undefined): boolean {
    if (this.options.git) return false;
    if (opening === "!(") return next === "*";
    if (opening === "(" || opening === "@(") return next === "+" || next === "?";
    return opening.startsWith("[") && next === "+";
  }

  #group(start: number, end: number, suffix: string | undefined): GlobProgram {
    const opening = this.#tokens[start] as string;
    if (opening === "{") return this.#braces(start + 1, end);
    if (opening === "!(") return this.#negation(start + 1, end, suffix ? [STAR] : []);
    const body =
      start === end ? this.#brackets(opening) : anyOf(this.#alternatives(start + 1, end, "|"));
    const repeat = suffix ?? opening[0];
    if (repeat === "?") return optional(body);
    if (repeat === "+") return oneOrMore(body);
    return repeat === "*" ? optional(oneOrMore(body)) : body;
  }

  #negation(start: number, end: number, tail: GlobProgram): GlobProgram {
    if (this.#isInNegation) throw this.#tooComplex("has one !(…) inside another");
    this.#isInNegation = true;
    const body = anyOf(this.#alternatives(start, end, "|"));
    this.#isInNegation = false;
    return anythingBut(body.concat(tail));
  }

  #braces(start: number, end: number): GlobProgram {
    const alternatives = this.#alternatives(start, end, ",");
    if (alternatives.length > 1) return anyOf(alternatives);
    const text = this.#tokens.slice(start, end).join("");
    const values = this.#range(text);
    if (values) return anyOf(values.map((value) => this.#literal(value)));
    const body = alternatives[0] as GlobProgram;
    const asWritten = this.#literal("{").concat(body, this.#literal("}"));
    // Either a choice of one, as in "*.{ts}", or a part of a name.
    return /^\w+$/.test(text) ? anyOf([body, asWritten]) : asWritten;
  }

  /** The values of `1..10`, `01..10`, `0..100..5` or `a..f`. */
  #range(text: string): string[] | undefined {
    const [, fromNumber, toNumber, fromLetter, toLetter, step = "1"] = RANGE.exec(text) ?? [];
    const ends = [fromNumber ?? fromLetter, toNumber ?? toLetter].filter(
      (end) => end !== undefined,
    );
    const [from, to] = ends.map((end) => (fromLetter ? end.charCodeAt(0) : Number(end)));
    if (from === undefined || to === undefined) return undefined;
    const length = Math.floor(Math.abs(to - from) / Number(step)) + 1;
    this.#rangeValues += length;
    if (this.#rangeValues > MAX_RANGE_VALUES) {
      throw this.#tooComplex(`has ranges of more than ${MAX_RANGE_VALUES} values`);
    }
    const isPadded = ends.some((end) => /^0\d/.test(end));
    const width = isPadded ? Math.max(...ends.map((end) => end.length)) : 0;
    return Array.from({ length }, (_, index) => {
      const value = from + Math.sign(to - from) * index * Number(step);
      return fromLetter ? String.fromCharCode(value) : String(value).padStart(width, "0");
    });
  }

  #brackets(token: string): GlobProgram {
    const isNegated = /^\[[!^]/.test(token);
    const members = token
      .slice(isNegated ? 2 : 1, -1)
      .replace(/\[:(\w+):\]|(\\.|.)(?:-(\\.|.))?/gsu, (_, name, from: string, to?: string) => {
        if (name) return POSIX_CLASSES.get(name) ?? "";
        const isRange = to !== undefined && codeOf(from) <= codeOf(to);
        return regexEscape(from) + (isRange ? `-${regexEscape(to)}` : "");
      });
    const set = members ? [this.#set(`[${isNegated ? "^" : ""}${members}]`)] : NEVER;
    // Brackets may also be a part of a name, as in "app/[...slug]".
    return this.options.git ? set : anyOf([set, this.#literal(token)]);
  }

  #single(token: string): GlobProgram {
    if (this.options.git && (token === "[" || token === "\\")) return NEVER;
    if (token === "?") return [ANY_CHARACTER];
    if (token.startsWith("\\")) return this.#literal(token.slice(1) || token);
    // Such as "*(", of a group that is never closed.
    if (/^.\($/.test(token)) return [...token].flatMap((character) => this.#single(character));
    return token.startsWith("*") ? [STAR] : this.#literal(token);
  }

  #literal(text: string): GlobProgram {
    return [...text].map((character) =>
      this.options.ignoreCase && /\p{Cased}/u.test(character)
        ? this.#set(character)
        : (character.codePointAt(0) as number),
    );
  }

  #set(source: string): Instruction {
    return { kind: "set", members: new RegExp(source, this.options.ignoreCase ? "iu" : "u") };
  }

  #tooComplex(problem: string): ToolError {
    return invalidGlob(this.glob, problem, "Write it more simply.");
  }
}

function regexEscape(member: string): string {
  return `\\u{${codeOf(member).toString(16)}}`;
}

function codeOf(member: string): number {
  return member.codePointAt(member.startsWith("\\") ? 1 : 0) ?? 0;
}

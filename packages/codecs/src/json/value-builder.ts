import { isAscii } from "node:buffer";
import { NumberLiteral } from "@toolrail/core";
import { Byte } from "./byte.ts";
import { MAX_DEPTH } from "./json-errors.ts";
import type { Pausable } from "./pausable.ts";
import { JsonScanner } from "./scanner.ts";
import { setOwn } from "./set-own.ts";

type Container = unknown[] | Map<string, unknown> | Record<string, unknown>;

const PIECE_BYTES = 64 * 1024;
/** A fraction, an exponent, NaN, Infinity, or the one integer that a number prints differently. */
const HAS_OWN_SPELLING = /[.eENI]|^-0$/;
/** Turning more digits than this into a BigInt and back takes long. */
const MAX_EXACT_BIGINT_DIGITS = 1000;

/** The value of one document, where `JSON.parse` would lose digits or the order of keys. */
export function buildValue(bytes: Buffer, exact: boolean): Pausable<unknown> {
  return new ValueBuilder(bytes, exact).build();
}

class ValueBuilder extends JsonScanner {
  protected override watchDepth: number = MAX_DEPTH;
  readonly #bytes: Buffer;
  /** The whole as a string, where its positions are those of the bytes: slicing it is quicker. */
  readonly #ascii: string | undefined;
  readonly #exact: boolean;
  readonly #documents: unknown[] = [];
  /** For each depth, the container that values there go into. */
  readonly #parents: Container[] = [this.#documents];
  #key = "";
  #scalarStart: number | undefined;

  constructor(bytes: Buffer, exact: boolean) {
    super();
    this.#bytes = bytes;
    this.#ascii = isAscii(bytes) ? bytes.toString("latin1") : undefined;
    this.#exact = exact;
  }

  *build(): Pausable<unknown> {
    let rest = this.#bytes;
    while (rest.length > PIECE_BYTES) {
      rest = rest.subarray(this.feed(rest.subarray(0, PIECE_BYTES)));
      yield;
    }
    this.finish(rest);
    return this.#documents[0];
  }

  protected override onKey(_depth: number, start: number, end: number, hasEscapes: boolean): void {
    const at = this.window.offset + start;
    this.#key = hasEscapes ? JSON.parse(this.#token(at, end)) : this.#token(at + 1, end - 1);
  }

  protected onValueStart(depth: number, at: number, firstByte: number): void {
    if (firstByte === Byte.OpenBracket) this.#open(depth, []);
    else if (firstByte === Byte.OpenBrace) this.#open(depth, this.#exact ? new Map() : {});
    else this.#scalarStart = this.window.offset + at;
  }

  protected onValueEnd(depth: number, end: number): void {
    if (this.#scalarStart === undefined) return;
    this.#add(depth, scalarOf(this.#token(this.#scalarStart, end), this.#exact));
    this.#scalarStart = undefined;
  }

  #token(start: number, endInWindow: number): string {
    const end = this.window.offset + endInWindow;
    return this.#ascii?.slice(start, end) ?? this.#bytes.toString("utf8", start, end);
  }

  #open(depth: number, container: Container): void {
    this.#add(depth, container);
    this.#parents[depth + 1] = container;
  }

  #add(depth: number, value: unknown): void {
    const parent = this.#parents[depth] as Container;
    const key = this.#key;
    if (Array.isArray(parent)) parent.push(value);
    else if (parent instanceof Map) parent.set(key, value);
    else setOwn(parent, key, value);
  }
}

function scalarOf(token: string, exact: boolean): unknown {
  if (token.charCodeAt(0) === Byte.Quote) return unquote(token);
  if (token.charCodeAt(0) >= Byte.LowerF) return token === "null" ? null : token === "true";
  if (HAS_OWN_SPELLING.test(token)) return exact ? new NumberLiteral(token) : Number(token);
  const integer = Number(token);
  if (Number.isSafeInteger(integer)) return integer;
  return exact && token.length > MAX_EXACT_BIGINT_DIGITS ? new NumberLiteral(token) : BigInt(token);
}

function unquote(token: string): string {
  return token.includes("\\") ? JSON.parse(token) : token.slice(1, -1);
}

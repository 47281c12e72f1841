import { parseJson } from "@toolrail/codecs/json";
import { NumberLiteral } from "@toolrail/core";
import { compareDecimals, type Decimal, parseDecimal } from "./decimal.ts";

const LONG_LITERALS = /(?<![\w".+-])-?(?:\d[\d.]{15,}(?:e[+-]?\d+)?|\d[\d.]*e[+-]?\d{3,})/gi;
const LARGEST_ORDINARY = 1e290;
const SMALLEST_ORDINARY = 1e-290;
const INTEGER_STEP = 2 ** 970;

/**
 * Ajv knows only doubles, to which 9007199254740993 equals 9007199254740992. So each number that a
 * double would round gets a stand-in: a double of its own from the far ends of the range, whole if
 * the number is whole. Types and equality then work unchanged; comparisons ask for the `decimal`.
 */
export class ExactNumbers {
  readonly #standIns = new Map<string, number>();
  readonly #literals = new Map<number, string>();
  readonly #schemaNumbers: ExactNumbers | undefined;

  /** A document shares the stand-ins of its schema, and forgets its own afterwards. */
  constructor(schemaNumbers?: ExactNumbers) {
    this.#schemaNumbers = schemaNumbers;
  }

  /** Like `JSON.parse`, with stand-ins. */
  parse(json: string): unknown {
    const isPlain = (json.match(LONG_LITERALS) ?? []).every(fitsDouble);
    return isPlain
      ? JSON.parse(json)
      : this.#substitute(parseJson(json, { exact: true, allowNan: false }));
  }

  clear(): void {
    if (this.#literals.size === 0) return;
    this.#standIns.clear();
    this.#literals.clear();
  }

  /** The digits that a double, or a stand-in, was written with. */
  literal(value: number): string {
    return this.#literals.get(value) ?? this.#schemaNumbers?.literal(value) ?? String(value);
  }

  decimal(value: number): Decimal {
    return parseDecimal(this.literal(value));
  }

  compare(a: number, b: number): number {
    return isOrdinary(a) && isOrdinary(b)
      ? a - b
      : compareDecimals(this.decimal(a), this.decimal(b));
  }

  #substitute(value: unknown): unknown {
    if (typeof value === "bigint") return this.#toDouble(String(value));
    if (value instanceof NumberLiteral) return this.#toDouble(value.text);
    if (Array.isArray(value)) return value.map((element) => this.#substitute(element));
    if (!(value instanceof Map)) return value;
    return Object.fromEntries(
      Array.from(value, ([key, member]) => [key, this.#substitute(member)]),
    );
  }

  #toDouble(literal: string): number {
    if (fitsDouble(literal)) return Number(literal);
    const { sign, digits, exponent } = parseDecimal(literal);
    const key = `${sign} ${digits} ${exponent}`;
    const inherited = this.#schemaNumbers ? this.#schemaNumbers.#standIns : undefined;
    const known = inherited?.get(key) ?? this.#standIns.get(key);
    if (known !== undefined) return known;

    const serial = (inherited?.size ?? 0) + this.#standIns.size + 1;
    const standIn = serial * (exponent >= 0 ? INTEGER_STEP : Number.MIN_VALUE);
    this.#standIns.set(key, standIn);
    this.#literals.set(standIn, literal);
    return standIn;
  }
}

function isOrdinary(value: number): boolean {
  const size = Math.abs(value);
  return size < LARGEST_ORDINARY && (size > SMALLEST_ORDINARY || size === 0);
}

function fitsDouble(literal: string): boolean {
  const value = Number(literal);
  if (!isOrdinary(value)) return false;
  const shortest = String(value);
  return (
    shortest === literal || compareDecimals(parseDecimal(shortest), parseDecimal(literal)) === 0
  );
}

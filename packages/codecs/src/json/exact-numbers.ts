import { NumberLiteral } from "@toolrail/core";

/** A number as `parseJson` gives it with `exact`. A plain number is then a safe integer. */
export type ExactNumber = number | bigint | NumberLiteral;

/** A JSON number without rounding: `sign` × `digits` × 10^`exponent`. */
interface Decimal {
  sign: -1 | 0 | 1;
  /** No zero at either end, so that each number has one spelling. */
  digits: string;
  exponent: number;
}

export function isNumber(value: unknown): value is ExactNumber {
  return typeof value === "number" || typeof value === "bigint" || value instanceof NumberLiteral;
}

export function isInteger(value: unknown): value is ExactNumber {
  if (!(value instanceof NumberLiteral)) return isNumber(value);
  return !(Math.abs(rounded(value) % 1) > 0) && decimalOf(value).exponent >= 0;
}

export function numberText(number: ExactNumber): string {
  return number instanceof NumberLiteral ? number.text : String(number);
}

export function rounded(number: ExactNumber): number {
  return Number(number instanceof NumberLiteral ? number.text : number);
}

/** Negative, zero or positive, as for sorting. */
export function compareNumbers(a: ExactNumber, b: ExactNumber): number {
  if (typeof a === "number" && typeof b === "number") return a - b;
  // Rounding keeps the order, so the digits matter only where it makes two numbers one.
  return rounded(a) - rounded(b) || compareDecimals(decimalOf(a), decimalOf(b));
}

/** In doubles, 19.99 would be no multiple of 0.01. */
export function isMultiple(value: ExactNumber, divisor: ExactNumber): boolean {
  if (typeof value === "number" && typeof divisor === "number") return value % divisor === 0;
  return isDecimalMultiple(decimalOf(value), decimalOf(divisor));
}

/** The same text for equal numbers, such as 10, 10.0 and 1e1. */
export function canonicalNumber(number: ExactNumber): string {
  if (Number.isSafeInteger(rounded(number)) && isInteger(number)) return String(rounded(number));
  const { sign, digits, exponent } = decimalOf(number);
  return `${sign < 0 ? "-" : ""}${digits}e${exponent}`;
}

function decimalOf(number: ExactNumber): Decimal {
  const [mantissa = "", power = "0"] = numberText(number).split(/e/i);
  const [whole = "", fraction = ""] = mantissa.split(".");
  const padded = (whole + fraction).replace(/^-?0*/, "");
  let end = padded.length;
  while (padded[end - 1] === "0") end--;
  if (end === 0) return { sign: 0, digits: "", exponent: 0 };
  const exponent = Number(power) - fraction.length + padded.length - end;
  return { sign: whole.startsWith("-") ? -1 : 1, digits: padded.slice(0, end), exponent };
}

function compareDecimals(a: Decimal, b: Decimal): number {
  if (a.sign !== b.sign) return a.sign - b.sign;
  const magnitudes = a.digits.length + a.exponent - (b.digits.length + b.exponent);
  return a.sign * (magnitudes || Number(a.digits > b.digits) - Number(a.digits < b.digits));
}

function isDecimalMultiple(value: Decimal, divisor: Decimal): boolean {
  if (value.sign === 0) return true;
  if (value.exponent < divisor.exponent) return false;
  // Further tens add only twos and fives, and the divisor has fewer than four of those per digit.
  const tens = Math.min(value.exponent - divisor.exponent, divisor.digits.length * 4);
  return (BigInt(value.digits) * 10n ** BigInt(tens)) % BigInt(divisor.digits) === 0n;
}

/** A JSON number without rounding: `sign` × `digits` × 10^`exponent`. */
export interface Decimal {
  sign: -1 | 0 | 1;
  /** No zero at either end, so that each number has one spelling. */
  digits: string;
  exponent: number;
}

export function parseDecimal(literal: string): Decimal {
  const [mantissa = "", power = "0"] = literal.split(/e/i);
  const [whole = "", fraction = ""] = mantissa.split(".");
  const padded = (whole + fraction).replace(/^-?0*/, "");
  let end = padded.length;
  while (padded[end - 1] === "0") end--;
  if (end === 0) return { sign: 0, digits: "", exponent: 0 };
  const exponent = Number(power) - fraction.length + padded.length - end;
  return { sign: whole.startsWith("-") ? -1 : 1, digits: padded.slice(0, end), exponent };
}

/** Negative, zero or positive, as for sorting. */
export function compareDecimals(a: Decimal, b: Decimal): number {
  if (a.sign !== b.sign) return a.sign - b.sign;
  const magnitudes = a.digits.length + a.exponent - (b.digits.length + b.exponent);
  return a.sign * (magnitudes || Number(a.digits > b.digits) - Number(a.digits < b.digits));
}

export function isMultiple(value: Decimal, divisor: Decimal): boolean {
  if (value.sign === 0) return true;
  if (value.exponent < divisor.exponent) return false;
  // Further tens add only twos and fives, and the divisor has fewer than four of those per digit.
  const tens = Math.min(value.exponent - divisor.exponent, divisor.digits.length * 4);
  return (BigInt(value.digits) * 10n ** BigInt(tens)) % BigInt(divisor.digits) === 0n;
}

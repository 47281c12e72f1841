import { NumberLiteral } from "@toolrail/core";

/** Amounts are whole numbers of this many decimal places. */
const PLACES = 24;
/** No budget is that large, and the digits of a larger number could take any time to write out. */
const MAX_DIGITS = 400;

/** An argument by its name, or by a path such as `refund.amount`. */
export function argumentAt(args: Readonly<Record<string, unknown>>, path: string): unknown {
  if (Object.hasOwn(args, path)) return args[path];
  return path
    .split(".")
    .reduce<unknown>(
      (value, key) => (Object.hasOwn(Object(value), key) ? Object(value)[key] : undefined),
      args,
    );
}

/**
 * A number as the decimal that it is written as, so that seven times 0.1 is exactly 0.7. Digits
 * past the last place round away from zero. Anything but a finite number gives nothing.
 */
export function toAmount(value: unknown): bigint | undefined {
  const isNumber = typeof value === "number" || typeof value === "bigint";
  const text = value instanceof NumberLiteral ? value.text : isNumber ? `${value}` : "";
  const [, sign, whole, fraction = "", exponent = 0] =
    /^(-?)(\d+)(?:\.(\d+))?(?:e([+-]?\d+))?$/i.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const digits = whole + fraction;
  const length = Math.max(0, whole.length + Number(exponent) + PLACES);
  if (length > MAX_DIGITS) return undefined;
  const roundsUp = /[1-9]/.test(digits.slice(length));
  const size = BigInt(digits.slice(0, length).padEnd(length, "0")) + (roundsUp ? 1n : 0n);
  return sign ? -size : size;
}

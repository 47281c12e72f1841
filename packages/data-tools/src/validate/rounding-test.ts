// Spelled out character by character, these let V8 skip ahead, which is several times faster.
const SIXTEEN_DIGITS = new RegExp("[\\d.]".repeat(16));
const EXTREME_EXPONENT = /\d[eE][\d+-]\d\d/;

/**
 * Rounding changes a verdict only when it lands on a whole number or on one of the schema's. A
 * number that lands on a short one goes on with zeros or nines. One that lands on a long whole
 * number has many digits before its point, or a positive exponent.
 */
const NEAR_SHORT_OR_WHOLE: readonly RegExp[] = [
  "[0.]".repeat(8),
  "[9.]".repeat(8),
  `${"\\d".repeat(7)}\\.`,
  `[^\\d.]${"\\d".repeat(16)}`,
  "^\\d{16}",
  "\\d[eE][\\d+]",
].map((pattern) => new RegExp(pattern));
/** With these in a schema, any digit of a number can matter. */
const LOOKS_CLOSELY = /multipleOf|uniqueItems|[\d.]{8}/;

/** A quick test of JSON text: false where `JSON.parse` rounds nothing that the schemas could see. */
export function roundingTest(schemas: readonly string[]): (json: string) => boolean {
  const looksClosely = schemas.some((schema) => LOOKS_CLOSELY.test(schema));
  return (json) => {
    if (EXTREME_EXPONENT.test(json)) return true;
    if (!SIXTEEN_DIGITS.test(json)) return false;
    return looksClosely || NEAR_SHORT_OR_WHOLE.some((pattern) => pattern.test(json));
  };
}

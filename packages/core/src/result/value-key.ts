import { toBuffer } from "../bytes/byte-stream.ts";
import { NumberLiteral } from "./number-literal.ts";

const LONGEST_PLAIN_KEY = 128;
/** Deeper than this, a value most likely contains itself. */
const MAX_DEPTH = 200;
/** Comparing more than this would hold other calls up. */
const MAX_VALUES = 200_000;
const MAX_CHARS = 24 * 1024 * 1024;

/**
 * ```ts
 * valueKey({ a: 1, b: 2 }) === valueKey({ b: 2, a: 1 });
 * valueKey(1) !== valueKey("1");
 * ```
 * A short string that only equal values share: the order of keys does not matter, types do.
 * Gives `undefined` for what cannot be compared by content, such as a stream or a function,
 * and for a huge value.
 */
export function valueKey(value: unknown): string | undefined {
  let key: string;
  try {
    key = spell(value, 0, { values: 0, chars: 0 });
  } catch {
    return undefined;
  }
  if (key.length <= LONGEST_PLAIN_KEY) return key;
  // UTF-8 would turn all lone surrogates into one character, and never starts with these bytes.
  const bytes = /\p{Surrogate}/u.test(key) ? Buffer.from(`\uFEFF${key}`, "utf16le") : key;
  return `#${process.getBuiltinModule("node:crypto").hash("sha256", bytes, "base64url")}`;
}

interface Tally {
  values: number;
  chars: number;
}

function spell(value: unknown, depth: number, tally: Tally): string {
  if (++tally.values > MAX_VALUES) throw new RangeError("Too many values");
  switch (typeof value) {
    case "string":
      return quoted(value, tally);
    case "number":
      return Object.is(value, -0) ? "-0" : `${value}`;
    case "bigint":
      return `${value}n`;
    case "boolean":
    case "undefined":
      return `${value}`;
    case "object":
      if (value === null) return "null";
      if (depth > MAX_DEPTH) break;
      return spellObject(value, depth + 1, tally);
  }
  throw new TypeError("Not comparable by content");
}

function spellObject(value: object, depth: number, tally: Tally): string {
  const prototype: unknown = Object.getPrototypeOf(value);
  if (prototype === Object.prototype || prototype === null) {
    if (Object.getOwnPropertySymbols(value).length > 0) throw new TypeError("Has symbol keys");
    let members = "";
    for (const name of Object.keys(value).sort()) {
      const member = (value as Record<string, unknown>)[name];
      members += `${quoted(name, tally)}:${spell(member, depth, tally)},`;
    }
    return `{${members}}`;
  }
  // A tool can see the order of a Map or a Set, so there it counts.
  if (Array.isArray(value) || prototype === Map.prototype || prototype === Set.prototype) {
    let items = "";
    for (const item of value as Iterable<unknown>) items += `${spell(item, depth, tally)},`;
    return `${value.constructor.name}[${items}]`;
  }
  if (prototype === Date.prototype) return `Date(${Number(value)})`;
  if (value instanceof NumberLiteral) return `Number(${value.text})`;
  if (prototype === URL.prototype) return `URL(${JSON.stringify(value)})`;
  if (ArrayBuffer.isView(value)) {
    spend(value.byteLength, tally);
    const bytes = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    return `${value.constructor.name}(${toBuffer(bytes).toString("base64")})`;
  }
  throw new TypeError("An instance may hold more than it shows");
}

/** The length marks the end, so nothing needs escaping. */
function quoted(text: string, tally: Tally): string {
  spend(text.length, tally);
  return `${text.length}"${text}`;
}

function spend(chars: number, tally: Tally): void {
  tally.chars += chars;
  if (tally.chars > MAX_CHARS) throw new RangeError("Too long");
}

import { ToolError } from "@toolrail/core";
import { isNumber, numberText } from "../../json/exact-numbers.ts";
import { doubleQuoted, isPrintable, type Key } from "../syntax/config-file.ts";

const NON_FINITE: Readonly<Record<string, string>> = {
  NaN: "nan",
  Infinity: "inf",
  "-Infinity": "-inf",
};

type Table = Map<string, unknown>;

/** The lines of a file, without their breaks. The value is as `parseJson` gives it with `exact`. */
export function* tomlLines(value: unknown): Generator<string, void> {
  if (!(value instanceof Map)) throw unwritable("is no object", [], "TOML is a table of keys.");
  let isFirst = true;
  for (const line of tableLines(value, [])) {
    if (line || !isFirst) yield line;
    isFirst = false;
  }
}

/** Whether it can be written under a `[header]`, or under one `[[header]]` for each element. */
export function isSection(value: unknown): value is Table | Table[] {
  if (!Array.isArray(value)) return value instanceof Map;
  return value.length > 0 && value.every((element) => element instanceof Map);
}

/** Each header has an empty line before it. A path that ends in an index is that of an element. */
export function* sectionLines(
  value: Table | Table[],
  path: readonly Key[],
): Generator<string, void> {
  if (Array.isArray(value)) {
    for (const [index, element] of value.entries()) yield* sectionLines(element, [...path, index]);
    return;
  }
  const name = dottedKey(path.filter((key) => typeof key === "string"));
  if (typeof path.at(-1) === "number") yield* ["", `[[${name}]]`];
  else if (value.size === 0 || ![...value.values()].every(isSection)) yield* ["", `[${name}]`];
  yield* tableLines(value, path);
}

/** All that stands under a table's header. */
export function* tableLines(table: Table, path: readonly Key[]): Generator<string, void> {
  for (const [key, member] of table) {
    if (!isSection(member)) yield `${dottedKey([key])} = ${inlineToml(member, [...path, key])}`;
  }
  for (const [key, member] of table)
    if (isSection(member)) yield* sectionLines(member, [...path, key]);
}

export function dottedKey(keys: readonly Key[]): string {
  return keys
    .map((key) => (/^[\w-]+$/.test(String(key)) ? key : doubleQuoted(String(key))))
    .join(".");
}

/** `path` is for errors. With `isLiteral`, a string takes single quotes where it can. */
export function inlineToml(value: unknown, path: readonly Key[], isLiteral = false): string {
  if (Array.isArray(value)) {
    return `[${value.map((element, index) => inlineToml(element, [...path, index], isLiteral)).join(", ")}]`;
  }
  if (value instanceof Map) {
    const pairs = [...value].map(
      ([key, member]) => `${dottedKey([key])} = ${inlineToml(member, [...path, key], isLiteral)}`,
    );
    return pairs.length === 0 ? "{}" : `{ ${pairs.join(", ")} }`;
  }
  if (value === null) throw unwritable("is null", path, "Leave that key out, or give it a value.");
  if (typeof value === "bigint" && BigInt.asIntN(64, value) !== value) {
    throw unwritable("is an integer beyond 64 bits", path, "Make it a string.");
  }
  if (isNumber(value)) return NON_FINITE[numberText(value)] ?? numberText(value);
  if (typeof value !== "string") return String(value);
  if (/\p{Cs}/u.test(value))
    throw unwritable("holds half of a surrogate pair", path, "Leave that out.");
  return isLiteral && isPrintable(value) && !value.includes("'")
    ? `'${value}'`
    : doubleQuoted(value);
}

/** Between triple quotes, as the string `like` is written. */
export function multilineString(value: string, path: readonly Key[], like: string): string {
  const isLiteral =
    like[0] === "'" && !value.includes("'''") && isPrintable(value.replace(/[\n\t]/g, ""));
  // A line break right behind the opening quotes is no part of the string.
  const lead = /^.{3}\r?\n/.test(like) || value.startsWith("\n") ? "\n" : "";
  if (isLiteral) return `'''${lead}${value}'''`;
  const lines = value.split("\n").map((line) => inlineToml(line, path).slice(1, -1));
  // Quotes need their escapes only where three in a row would end the string.
  const escaped = lines.join("\n");
  const body = value.includes('"""') ? escaped : escaped.replaceAll('\\"', '"');
  return `"""${lead}${body}"""`;
}

function unwritable(problem: string, path: readonly Key[], suggestion: string): ToolError {
  const place = path
    .map((key) => (typeof key === "number" ? `[${key}]` : `.${dottedKey([key])}`))
    .join("");
  return new ToolError({
    code: "NOT_REPRESENTABLE",
    message: `The value${place && ` at ${place}`} ${problem}, which TOML cannot express.`,
    suggestion,
  });
}

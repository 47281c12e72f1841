import {
  compareNumbers,
  countCharacters,
  type ExactNumber,
  isInteger,
  isMultiple,
  isNumber,
  rounded,
} from "@toolrail/codecs/json";
import { compilePattern } from "./compile-pattern.ts";
import { formatRule } from "./formats.ts";
import { quoted, shortened } from "./quote.ts";
import type { Schema } from "./schema.ts";
import type { Rule } from "./visit.ts";

const IS_OF_TYPE: Record<string, (value: unknown) => boolean> = {
  null: (value) => value === null,
  boolean: (value) => typeof value === "boolean",
  string: (value) => typeof value === "string",
  number: isNumber,
  integer: isInteger,
  array: Array.isArray,
  object: (value) => value instanceof Map,
};

const BOUNDS: Record<string, [sign: string, holds: (order: number) => boolean]> = {
  maximum: ["<=", (order) => order <= 0],
  minimum: [">=", (order) => order >= 0],
  exclusiveMaximum: ["<", (order) => order < 0],
  exclusiveMinimum: [">", (order) => order > 0],
};

/** By what follows "min" or "max" in the keyword. A value of another type has no such size. */
const SIZES: Record<string, [unit: string, sizeOf: (value: unknown) => number | undefined]> = {
  Length: [
    "characters",
    (value) => (typeof value === "string" ? countCharacters(value) : undefined),
  ],
  Items: ["items", (value) => (Array.isArray(value) ? value.length : undefined)],
  Properties: ["properties", (value) => (value instanceof Map ? value.size : undefined)],
};

/** The rules on a value's type and size, and on numbers and strings. */
export function scalarRules(schema: Schema): Rule[] {
  return [...schema.settings].flatMap(
    ([keyword, setting]) => scalarRule(keyword, setting, schema) ?? [],
  );
}

function scalarRule(keyword: string, setting: unknown, schema: Schema): Rule | undefined {
  if (keyword === "type") return typeRule(setting as string | string[], schema);
  if (keyword === "format") return formatRule(setting as string);
  if (keyword === "pattern") {
    const pattern = compilePattern(setting as string, `${schema.pointer}/pattern`);
    const message = `must match pattern "${shortened(setting as string)}"`;
    return (visit) =>
      typeof visit.value !== "string" ||
      visit.evaluation.matches(pattern, visit.value) ||
      visit.fail(keyword, message);
  }
  if (!isNumber(setting)) return undefined;
  if (keyword === "multipleOf") {
    return numberRule(keyword, `must be a multiple of ${quoted(setting)}`, (number) =>
      isMultiple(number, setting),
    );
  }
  const [sign, holds] = BOUNDS[keyword] ?? [];
  if (holds) {
    return numberRule(keyword, `must be ${sign} ${quoted(setting)}`, (number) =>
      holds(compareNumbers(number, setting)),
    );
  }
  return /^m(?:in|ax)/.test(keyword) ? sizeRule(keyword, rounded(setting)) : undefined;
}

function typeRule(setting: string | string[], { settings }: Schema): Rule {
  const names = new Set([setting].flat());
  if (settings.get("nullable")) names.add("null");
  const tests = Array.from(names, (name) => IS_OF_TYPE[name] as (value: unknown) => boolean);
  const message = `must be ${[...names]}`;
  return (visit) => tests.some((test) => test(visit.value)) || visit.fail("type", message);
}

function numberRule(
  keyword: string,
  message: string,
  holds: (number: ExactNumber) => boolean,
): Rule {
  return (visit) => !isNumber(visit.value) || holds(visit.value) || visit.fail(keyword, message);
}

function sizeRule(keyword: string, limit: number): Rule | undefined {
  const [unit, sizeOf] = SIZES[keyword.slice(3)] ?? [];
  if (!sizeOf) return undefined;
  const isLeast = keyword.startsWith("min");
  const message = `must NOT have ${isLeast ? "fewer" : "more"} than ${limit} ${unit}`;
  return (visit) => {
    const size = sizeOf(visit.value) ?? limit;
    return (isLeast ? size >= limit : size <= limit) || visit.fail(keyword, message);
  };
}

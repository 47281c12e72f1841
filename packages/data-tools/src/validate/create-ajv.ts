import { _, Ajv, type Options } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { isMultiple } from "./decimal.ts";
import type { ExactNumbers } from "./exact-numbers.ts";

export type Draft = "draft-07" | "2020-12";

type Test<Value> = (value: Value) => boolean;

const BOUNDS: Record<string, [sign: string, holds: Test<number>]> = {
  maximum: ["<=", (order) => order <= 0],
  minimum: [">=", (order) => order >= 0],
  exclusiveMaximum: ["<", (order) => order < 0],
  exclusiveMinimum: [">", (order) => order > 0],
};

/** Ajv, with its keywords replaced where they round numbers or take quadratic time. */
export function createAjv(draft: Draft, numbers: ExactNumbers, options: Options): Ajv {
  const ajv = new (draft === "draft-07" ? Ajv : Ajv2020)({
    // The standard has unknown keywords and formats ignored.
    strict: false,
    logger: false,
    // Or else every object would have a "constructor".
    ownProperties: true,
    code: { regExp: Object.assign(compilePattern, { code: "compilePattern" }) },
    ...options,
  });
  // Ajv refuses this keyword of draft 4, which to later drafts is an unknown one.
  ajv.removeKeyword("id");
  formats.default(ajv);

  for (const [keyword, [sign, holds]] of Object.entries(BOUNDS)) {
    replaceKeyword(ajv, keyword, "number", (limit: number) => ({
      message: `must be ${sign} ${limit}`,
      test: (value: number) => holds(numbers.compare(value, limit)),
    }));
  }
  // In doubles, 19.99 is no multiple of 0.01.
  replaceKeyword(ajv, "multipleOf", "number", (divisor: number) => ({
    message: `must be a multiple of ${divisor}`,
    test: (value: number) =>
      Number.isSafeInteger(value) && Number.isSafeInteger(divisor)
        ? value % divisor === 0
        : isMultiple(numbers.decimal(value), numbers.decimal(divisor)),
  }));
  replaceKeyword(ajv, "uniqueItems", "array", (isWanted: boolean) => ({
    message: "must not have duplicate items",
    test: (items: unknown[]) => !isWanted || new Set(items.map(canonical)).size === items.length,
  }));
  return ajv;
}

/** Unicode mode forbids spellings such as `\-` and `[\w-.]`, which many schemas have. */
function compilePattern(pattern: string, flags: string): RegExp {
  try {
    return new RegExp(pattern, flags);
  } catch (error) {
    // The older mode would take these escapes for plain letters.
    if (/(?<!\\)(?:\\\\)*\\(?:[^\W\d_bBcdDfknrsStuvwWx]|u\{)/.test(pattern)) throw error;
    return new RegExp(pattern);
  }
}

function replaceKeyword<Setting, Value>(
  ajv: Ajv,
  keyword: string,
  type: "number" | "array",
  rule: (setting: Setting) => { message: string; test: Test<Value> },
): void {
  ajv.removeKeyword(keyword).addKeyword({
    keyword,
    type,
    error: { message: ({ schema }) => rule(schema).message },
    code(context) {
      const test = context.gen.scopeValue("func", { ref: rule(context.schema).test });
      context.fail(_`!${test}(${context.data})`);
    },
  });
}

/** The same text for equal values, whatever the order of their keys. */
function canonical(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  const members = Object.entries(value).map(
    ([key, member]) => `${JSON.stringify(key)}:${canonical(member)}`,
  );
  return `{${members.sort()}}`;
}

import type { JsonSchema } from "@toolrail/core";

/** A subset of JSON Schema that a provider insists on. */
export interface Dialect {
  /** Every field must be given, so one that is left out is null. */
  readonly requiresAll: boolean;
  readonly hasUnions: boolean;
  /** Whether a constraint may stay. The others move to the description. */
  keeps(keyword: string, value: unknown): boolean;
  orNull(schema: JsonSchema): JsonSchema;
}

const BOUNDS = /^(minimum|maximum|minItems|maxItems)$/;
const STRICT_FORMATS = /^(date-time|time|date|duration|email|hostname|ipv4|ipv6|uuid)$/;
/** Lookarounds, backreferences and Unicode properties, which constrained decoding lacks. */
const ADVANCED_PATTERN = /\(\?[=!<]|\\[1-9kpP]/;

/** OpenAI's strict mode. */
export const STRICT: Dialect = {
  requiresAll: true,
  hasUnions: true,
  keeps(keyword, value) {
    if (keyword === "format") return STRICT_FORMATS.test(`${value}`);
    if (keyword === "pattern") return !ADVANCED_PATTERN.test(`${value}`);
    return BOUNDS.test(keyword) || /^(enum|multipleOf|exclusiveM(in|ax)imum)$/.test(keyword);
  },
  orNull: ({ description, ...schema }) => ({
    anyOf: [...(schema.anyOf ?? [schema]), { type: "null" }],
    ...(description && { description }),
  }),
};

/** The `parameters` of a Gemini function declaration, which follow OpenAPI 3.0. */
export const GEMINI: Dialect = {
  requiresAll: false,
  hasUnions: false,
  keeps(keyword, value) {
    if (keyword === "enum")
      return (value as unknown[]).every((word) => word && typeof word === "string");
    return BOUNDS.test(keyword) || (keyword === "format" && value === "date-time");
  },
  orNull: (schema) => ({ ...schema, nullable: true }),
};

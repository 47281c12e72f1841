import { compareNumbers, isInteger, isNumber, numberText } from "@toolrail/codecs/json";
import { type Draft, Schema } from "./schema.ts";

export interface Shape {
  /** Completes "must be". */
  wanted: string;
  fits(setting: unknown, draft: Draft): boolean;
  /** Where schemas stand in the setting: it is one, or a list of them; or its values are. */
  holds?: "schemas" | "named schemas";
}

const TYPES = ["null", "boolean", "object", "array", "number", "integer", "string"];
/** Dividing by more digits takes long. */
const MAX_DIVISOR_CHARS = 1000;

const isString = (setting: unknown): boolean => typeof setting === "string";
const isNames = (setting: unknown): boolean => Array.isArray(setting) && setting.every(isString);
const isList = (setting: unknown): setting is unknown[] =>
  Array.isArray(setting) && setting.length > 0;

export function isSchemaSource(value: unknown): value is Map<string, unknown> | boolean {
  return value instanceof Map || typeof value === "boolean";
}

/** A reference into an unknown keyword can have a schema read before the one around it. */
const isSchema = (setting: unknown): boolean =>
  isSchemaSource(setting) || setting instanceof Schema;

const ANY: Shape = { wanted: "a value", fits: () => true };
const STRING: Shape = { wanted: "a string", fits: isString };
const BOOLEAN: Shape = { wanted: "true or false", fits: (flag) => typeof flag === "boolean" };
const NUMBER: Shape = { wanted: "a number", fits: isNumber };
const COUNT: Shape = {
  wanted: "a whole number, 0 or more",
  fits: (count) => isInteger(count) && compareNumbers(count, 0) >= 0,
};
const SCHEMA: Shape = { wanted: "a schema", fits: isSchema, holds: "schemas" };
const SCHEMAS: Shape = { wanted: "a list of one or more schemas", fits: isList, holds: "schemas" };
const NAMED_SCHEMAS: Shape = {
  wanted: "an object of schemas",
  fits: (setting) => setting instanceof Map,
  holds: "named schemas",
};

const IN_BOTH_DRAFTS: Record<string, Shape> = {
  $id: STRING,
  $anchor: STRING,
  $ref: STRING,
  $defs: NAMED_SCHEMAS,
  definitions: NAMED_SCHEMAS,
  type: {
    wanted: `one of ${TYPES.join(", ")}, or a list of those`,
    fits: (types) =>
      (isList(types) ? types : [types]).every((type) => TYPES.includes(type as string)),
  },
  nullable: BOOLEAN,
  const: ANY,
  enum: { wanted: "a list", fits: Array.isArray },
  minimum: NUMBER,
  maximum: NUMBER,
  exclusiveMinimum: NUMBER,
  exclusiveMaximum: NUMBER,
  multipleOf: {
    wanted: `a number above 0, of at most ${MAX_DIVISOR_CHARS} digits`,
    fits: (divisor) =>
      isNumber(divisor) &&
      compareNumbers(divisor, 0) > 0 &&
      numberText(divisor).length <= MAX_DIVISOR_CHARS,
  },
  minLength: COUNT,
  maxLength: COUNT,
  pattern: STRING,
  format: STRING,
  minItems: COUNT,
  maxItems: COUNT,
  uniqueItems: BOOLEAN,
  items: {
    wanted: "a schema (2020-12 takes a list as prefixItems)",
    fits: (items, draft) => isSchema(items) || (draft !== "2020-12" && Array.isArray(items)),
    holds: "schemas",
  },
  additionalItems: SCHEMA,
  contains: SCHEMA,
  minProperties: COUNT,
  maxProperties: COUNT,
  required: { wanted: "a list of names", fits: isNames },
  properties: NAMED_SCHEMAS,
  patternProperties: NAMED_SCHEMAS,
  additionalProperties: SCHEMA,
  propertyNames: SCHEMA,
  dependencies: {
    wanted: "an object of schemas or of lists of names",
    fits: (setting) => hasOnly(setting, (each) => isNames(each) || isSchema(each)),
    holds: "named schemas",
  },
  allOf: SCHEMAS,
  anyOf: SCHEMAS,
  oneOf: SCHEMAS,
  not: SCHEMA,
  if: SCHEMA,
  // biome-ignore lint/suspicious/noThenProperty: that is the keyword's name, and nothing awaits this.
  then: SCHEMA,
  else: SCHEMA,
};

/** Ignored like an unknown keyword, these would let invalid data pass. */
const OF_2019: Shape = {
  wanted: "replaced by $ref, or by $dynamicRef and $dynamicAnchor: draft 2019-09 is not understood",
  fits: () => false,
};

const SINCE_DRAFT_07: Record<string, Shape> = {
  $dynamicAnchor: STRING,
  $dynamicRef: STRING,
  $recursiveRef: OF_2019,
  prefixItems: SCHEMAS,
  minContains: COUNT,
  maxContains: COUNT,
  dependentRequired: {
    wanted: "an object of lists of names",
    fits: (setting) => hasOnly(setting, isNames),
  },
  dependentSchemas: NAMED_SCHEMAS,
  unevaluatedItems: SCHEMA,
  unevaluatedProperties: SCHEMA,
};

const OF_DRAFT_07 = new Map(Object.entries(IN_BOTH_DRAFTS));
const OF_2020 = new Map([...OF_DRAFT_07, ...Object.entries(SINCE_DRAFT_07)]);

/** What a keyword's setting must look like, or nothing where the draft has no such keyword. */
export function shapeOf(keyword: string, draft: Draft): Shape | undefined {
  return (draft === "draft-07" ? OF_DRAFT_07 : OF_2020).get(keyword);
}

function hasOnly(setting: unknown, fits: (value: unknown) => boolean): boolean {
  return setting instanceof Map && [...setting.values()].every(fits);
}

import * as z from "zod";
import { ToolError } from "../errors/tool-error.ts";
import { isRecord, type JsonSchema, resolveReference } from "./input-schema.ts";

const DIALECT = /^https?:\/\/json-schema\.org\/(draft-0[467]|draft\/(2019-09|2020-12))\/schema#?$/;
const TYPES = ["object", "array", "string", "number", "integer", "boolean", "null"] as const;

/**
 * A copy of a schema whose keywords all have values that can be judged by. The evaluator passes
 * over one that has not, such as `required: true`, and would then accept bad arguments.
 */
export function checkJsonSchema(given: object, subject: string): JsonSchema {
  const refuse = (problem: string, cause?: unknown): ToolError =>
    new ToolError({
      code: "INVALID_CONFIG",
      message: `${subject} is not a JSON Schema that can be checked: ${problem}.`,
      suggestion: "Mend the schema, or use uncheckedInput if the tool validates for itself.",
      cause,
    });
  let root: JsonSchema;
  try {
    root = JSON.parse(JSON.stringify(given));
  } catch (cause) {
    throw refuse("it is not JSON", cause);
  }
  const [issue] = metaSchema(root).safeParse(root).error?.issues ?? [];
  if (issue) throw refuse(`at /${issue.path.join("/")}, ${issue.message}`);
  return root;
}

function metaSchema(root: object): z.ZodType {
  // In place of a union, whose error would not say what is wrong inside.
  const unless = (isFine: (value: unknown) => boolean, inner: () => z.ZodType): z.ZodType =>
    z.unknown().superRefine((value, context) => {
      if (isFine(value)) return;
      for (const { path, message } of inner().safeParse(value).error?.issues ?? []) {
        context.addIssue({ code: "custom", path, message });
      }
    });
  const schema = unless(
    (value) => typeof value === "boolean",
    () => keywords,
  );
  const schemas = z.array(schema).min(1);
  const names = z.array(z.string());
  const pattern = z.string().refine(isPattern, "it is not a regular expression with the flag u");
  const type = z.enum(TYPES);
  const each = (list: string, value: z.ZodType): Record<string, z.ZodType> =>
    Object.fromEntries(list.split(" ").map((keyword) => [keyword, value]));
  const isLocal = (reference: string): boolean => {
    const target = /^#(\/|$)/.test(reference) && [resolveReference(root, reference)];
    return target && (isRecord(target[0]) || typeof target[0] === "boolean");
  };

  const keywords: z.ZodType = z
    .looseObject({
      $schema: z.string().regex(DIALECT, "the draft is not 4, 6, 7, 2019-09 or 2020-12"),
      $ref: z.string().refine(isLocal, 'it must point into this schema, as "#/$defs/name" does'),
      type: z.union([type, z.array(type).min(1)], `expected one of ${TYPES.join(", ")}`),
      enum: z.array(z.unknown()),
      required: names,
      dependentRequired: z.record(z.string(), names),
      dependencies: z.record(z.string(), z.union([names, schema])),
      items: unless(
        (value) => schemas.safeParse(value).success,
        () => schema,
      ),
      uniqueItems: z.boolean(),
      multipleOf: z.number().positive(),
      format: z.string(),
      pattern,
      patternProperties: z.record(pattern, schema),
      ...each("properties $defs definitions dependentSchemas", z.record(z.string(), schema)),
      ...each("allOf anyOf oneOf prefixItems", schemas),
      ...each("not if then else contains propertyNames", schema),
      ...each(
        "additionalProperties additionalItems unevaluatedProperties unevaluatedItems",
        schema,
      ),
      ...each("minimum maximum exclusiveMinimum exclusiveMaximum", z.number()),
      ...each("minLength maxLength minItems maxItems", z.int().min(0)),
      ...each("minProperties maxProperties minContains maxContains", z.int().min(0)),
    })
    .partial();
  return keywords;
}

function isPattern(text: string): boolean {
  try {
    return Boolean(new RegExp(text, "u"));
  } catch {
    return false;
  }
}

import * as z from "zod";
// Reached as `z.core`, it would keep all of zod, with its locales, in a bundle.
import { $ZodType } from "zod/v4/core";
import { ToolError } from "../errors/tool-error.ts";
import { checkJsonSchema } from "./check-json-schema.ts";
import {
  dereference,
  type InputSchema,
  isRecord,
  type JsonSchema,
  type StandardSchema,
  type Validation,
} from "./input-schema.ts";
import { jsonSchemaValidator } from "./json-schema-validator.ts";
import { UNCHECKED } from "./with-json-schema.ts";

/** Beside these, `properties` need not name every argument. */
const OPENING_KEYWORDS = [
  "additionalProperties",
  "patternProperties",
  "unevaluatedProperties",
  "dependentSchemas",
  "dependencies",
  "$ref",
  "allOf",
  "if",
];

/** A tool's input in one form, whichever way it was declared. */
export interface Input {
  readonly kind: "zod" | "other" | "unchecked" | "undescribed";
  /** The arguments that it declares. */
  readonly names: ReadonlySet<string>;
  /** Other names are left to `validate`. */
  readonly isOpen: boolean;
  validate(args: unknown): Validation | Promise<Validation>;
  jsonSchema(): JsonSchema;
}

const inputs = new WeakMap<object, Input>();

/** Throws for a schema that cannot stand for a tool's arguments. */
export function normalizeInput(tool: { name?: string; input: InputSchema }): Input {
  let input = inputs.get(tool.input);
  if (!input) {
    input = normalize(tool.input, `The input of ${tool.name ?? "the tool"}`);
    inputs.set(tool.input, input);
  }
  return input;
}

function normalize(schema: InputSchema, subject: string): Input {
  if (schema instanceof $ZodType) return fromZod(schema, subject);
  const standard = schema?.["~standard"];
  if (standard) return fromStandard(standard, subject);
  if (!isRecord(schema) || !("type" in schema || "properties" in schema || "$ref" in schema)) {
    throw notAnObjectSchema(subject);
  }
  const checked = checkJsonSchema(schema, subject);
  return { ...describe(checked, subject), kind: "other", validate: jsonSchemaValidator(checked) };
}

function fromZod(schema: $ZodType, subject: string): Input {
  // zod's `~standard.validate` first tries a synchronous parse, which would start an asynchronous
  // check and abandon it, and that check's rejection would end the process.
  async function validate(args: unknown): Promise<Validation> {
    const parsed = await z.safeParseAsync(schema, args);
    return parsed.success ? { value: parsed.data } : { issues: parsed.error.issues };
  }
  if (!(schema instanceof z.ZodObject)) {
    return { ...describe(zodJsonSchema(schema), subject), kind: "zod", validate };
  }
  // Writing JSON Schema for every tool would slow the start of a program that calls one.
  return {
    kind: "zod",
    names: new Set(Object.keys(schema.shape)),
    isOpen: schema.def.catchall !== undefined,
    validate,
    jsonSchema: () => ({ properties: {}, additionalProperties: false, ...zodJsonSchema(schema) }),
  };
}

function zodJsonSchema(schema: $ZodType): JsonSchema {
  return withoutDialect(
    z.toJSONSchema(schema, {
      io: "input",
      unrepresentable: "any",
      override: ({ jsonSchema }) => {
        // zod spells out the bounds of every integer, which only costs a model tokens.
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
        // These two say the same without keywords that Gemini and OpenAI's strict mode refuse.
        if (jsonSchema.type === "integer" && jsonSchema.exclusiveMinimum === 0) {
          delete jsonSchema.exclusiveMinimum;
          jsonSchema.minimum = 1;
        }
        if (JSON.stringify(jsonSchema.propertyNames) === '{"type":"string"}')
          delete jsonSchema.propertyNames;
      },
    }),
  );
}

function fromStandard(standard: StandardSchema["~standard"], subject: string): Input {
  const validate = (args: unknown): ReturnType<Input["validate"]> => standard.validate(args);
  let schema: JsonSchema | undefined;
  let cause: unknown;
  try {
    schema = standard.jsonSchema?.input({ target: "draft-2020-12" }) as JsonSchema | undefined;
  } catch (error) {
    cause = error;
  }
  if (!schema) {
    // A program can still call the tool. Only what shows it to a model or a shell fails.
    const jsonSchema = (): never => {
      throw undescribed(subject, standard.vendor, cause);
    };
    return { kind: "undescribed", names: new Set(), isOpen: true, validate, jsonSchema };
  }
  if (standard.vendor !== UNCHECKED)
    return { ...describe(schema, subject), kind: "other", validate };
  const names = new Set(Object.keys(schema.properties ?? {}));
  return { kind: "unchecked", names, isOpen: true, validate, jsonSchema: () => schema };
}

/** A schema that lists its arguments takes no others, unless it says so. */
function describe(
  given: JsonSchema,
  subject: string,
): Pick<Input, "names" | "isOpen" | "jsonSchema"> {
  const schema = given.properties ? given : dereference(given, given);
  const branches = (schema.anyOf ?? schema.oneOf ?? []).filter(isRecord) as JsonSchema[];
  const parts = [schema, ...branches];
  if (parts.some(({ type = "object" }) => ![type].flat().includes("object"))) {
    throw notAnObjectSchema(subject);
  }
  const names = new Set(
    parts.flatMap(({ properties = {}, required = [] }) => [
      ...Object.keys(properties),
      ...required,
    ]),
  );
  const isOpen =
    names.size === 0 || parts.some((part) => OPENING_KEYWORDS.some((keyword) => part[keyword]));
  const listsAll = !isOpen && names.size === Object.keys(schema.properties ?? {}).length;
  const shown: JsonSchema = {
    properties: {},
    ...withoutDialect(schema),
    type: "object",
    ...(listsAll && { additionalProperties: false }),
  };
  return { names, isOpen, jsonSchema: () => structuredClone(shown) };
}

/** Some MCP clients reject a `$schema` they do not know, and none needs one. */
function withoutDialect({ $schema: _, ...schema }: JsonSchema): JsonSchema {
  return schema;
}

function notAnObjectSchema(subject: string): ToolError {
  return new ToolError({
    code: "INVALID_CONFIG",
    message: `${subject} is not the schema of an object.`,
    suggestion:
      'Use z.object({ … }), another Standard Schema of an object, or JSON Schema with type: "object".',
  });
}

function undescribed(subject: string, vendor: string, cause: unknown): ToolError {
  const reason = cause instanceof Error ? `: ${cause.message.replace(/\.$/, "")}` : "";
  return new ToolError({
    code: "INVALID_CONFIG",
    message: `${subject} gives no JSON Schema, which models, flags and ownerOnly need${reason}.`,
    suggestion:
      vendor === "valibot" && !cause
        ? "Wrap it in toStandardJsonSchema from @valibot/to-json-schema."
        : "Describe it with withJsonSchema(schema, jsonSchema).",
    cause,
  });
}

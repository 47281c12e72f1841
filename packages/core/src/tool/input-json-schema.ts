import { dereference, isRecord, type JsonSchema } from "../schema/input-schema.ts";
import { normalizeInput } from "../schema/normalize-input.ts";
import type { AnyTool } from "./tool.ts";

export interface InputJsonSchema extends JsonSchema {
  type: "object";
  properties: Record<string, JsonSchema>;
}

/** A tool's arguments as JSON Schema: what models, flags and the reference are made from. */
export function inputJsonSchema(tool: Pick<AnyTool, "input">): InputJsonSchema {
  const schema = normalizeInput(tool).jsonSchema();
  // Pydantic, for one, writes every enum as a reference, and a flag needs to know its type.
  const resolve = (field: JsonSchema): JsonSchema => {
    if (!isRecord(field)) return field;
    const anyOf = Array.isArray(field.anyOf) && field.anyOf.map(resolve);
    return dereference(schema, { ...field, ...(anyOf && { anyOf }) });
  };
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [
    name,
    resolve(field as JsonSchema),
  ]);
  return { ...schema, type: "object", properties: Object.fromEntries(fields) };
}

/** What a model is shown: the same without the `ownerOnly` arguments. */
export function modelJsonSchema(tool: Pick<AnyTool, "input" | "ownerOnly">): InputJsonSchema {
  const { ownerOnly = [] } = tool;
  const schema = normalizeInput(tool).jsonSchema() as InputJsonSchema;
  if (ownerOnly.length === 0) return schema;
  const isShown = (name: string): boolean => !ownerOnly.includes(name);
  return {
    ...schema,
    properties: Object.fromEntries(
      Object.entries(schema.properties).filter(([name]) => isShown(name)),
    ),
    ...(schema.required && { required: schema.required.filter(isShown) }),
  };
}

import type { JsonSchema } from "../schema/input-schema.ts";
import { normalizeInput } from "../schema/normalize-input.ts";
import type { AnyTool } from "./tool.ts";

export interface InputJsonSchema extends JsonSchema {
  type: "object";
  properties: Record<string, JsonSchema>;
}

/** A tool's arguments as JSON Schema: what models, flags and the reference are made from. */
export function inputJsonSchema(tool: Pick<AnyTool, "input">): InputJsonSchema {
  const schema = normalizeInput(tool).jsonSchema();
  return { ...schema, type: "object", properties: schema.properties ?? {} } as InputJsonSchema;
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

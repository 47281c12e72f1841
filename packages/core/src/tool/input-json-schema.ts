import * as z from "zod";
import type { AnyTool } from "./tool.ts";

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface InputJsonSchema extends JsonSchema {
  type: "object";
  properties: Record<string, JsonSchema>;
}

/** A tool's arguments as JSON Schema: what models, flags and the reference are made from. */
export function inputJsonSchema(tool: Pick<AnyTool, "input">): InputJsonSchema {
  // Some MCP clients reject a `$schema` they do not know, and none needs one.
  const { $schema: _, ...schema } = z.toJSONSchema(tool.input, {
    io: "input",
    unrepresentable: "any",
    override: ({ jsonSchema }) => {
      // zod spells out the bounds of every integer, which only costs a model tokens.
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
    },
  });
  return { properties: {}, additionalProperties: false, ...schema } as InputJsonSchema;
}

/** The same without the `ownerOnly` arguments: what a model is shown. */
export function modelJsonSchema(tool: Pick<AnyTool, "input" | "ownerOnly">): InputJsonSchema {
  const schema = inputJsonSchema(tool);
  for (const name of tool.ownerOnly ?? []) delete schema.properties[name];
  return schema;
}

import type { AnyTool } from "@toolrail/core";
import { providerSchema } from "../providers/provider-schema.ts";

export interface FunctionDefinition {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
  /** Never left out, since the Responses API would then make the schema strict in its own way. */
  strict: boolean;
}

export function functionDefinition(tool: AnyTool): FunctionDefinition {
  const { schema, strict } = providerSchema(tool, "openai");
  return { name: tool.name, description: tool.description, parameters: schema, strict };
}

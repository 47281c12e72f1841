import { parseJson } from "@toolrail/codecs/json";
import { type AnyTool, type JsonSchema, modelJsonSchema } from "@toolrail/core";
import { GEMINI, STRICT } from "./dialects.ts";
import { objectRoot } from "./object-root.ts";
import type { Provider } from "./provider.ts";
import { type Translation, translateSchema } from "./translate-schema.ts";

export interface ProviderSchema extends Translation {
  readonly schema: JsonSchema & { type: "object" };
  /** It fits OpenAI's strict mode. */
  readonly strict: boolean;
}

/** A tool's schema as a provider takes it. For OpenAI it is strict wherever that loses nothing. */
export function providerSchema(tool: AnyTool, provider: Provider | undefined): ProviderSchema {
  const own = modelJsonSchema(tool);
  const root = provider ? objectRoot(own) : own;
  let translation: Translation = { schema: root, restore: (args) => args };
  let strict = false;
  if (provider === "gemini") translation = translateSchema(root, GEMINI);
  if (provider === "openai") {
    const candidate = translateSchema(root, STRICT);
    strict = candidate.isFaithful;
    translation = strict ? candidate : { ...translation, schema: withItems(root) };
  }
  return {
    schema: { ...translation.schema, type: "object" },
    strict,
    restore: (args) => translation.restore(parsed(args)),
  };
}

/** OpenAI refuses an array without `items` also outside strict mode. */
function withItems(schema: JsonSchema): JsonSchema {
  return JSON.parse(JSON.stringify(schema), (_, node) =>
    node?.type === "array" && !node.items ? { ...node, items: {} } : node,
  );
}

/** OpenAI sends arguments as text. What is not JSON is left for the toolkit to refuse. */
function parsed(args: unknown): unknown {
  try {
    return typeof args === "string" ? parseJson(args) : args;
  } catch {
    return args;
  }
}

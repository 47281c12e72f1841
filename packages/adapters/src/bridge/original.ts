import type { AnyTool } from "@toolrail/core";

type Framework = "ai-sdk" | "langchain";

/**
 * Remembers the framework's own tool, which has settings that only that framework knows. Under a
 * symbol, it survives copies such as `cachedTool` makes.
 */
export function withOriginal(tool: AnyTool, framework: Framework, original: object): AnyTool {
  return { ...tool, [keyOf(framework)]: original };
}

export function originalOf<Original>(tool: AnyTool, framework: Framework): Original | undefined {
  return Reflect.get(tool, keyOf(framework));
}

function keyOf(framework: Framework): symbol {
  return Symbol.for(`toolrail.original.${framework}`);
}

import { type AnyTool, ToolError } from "@toolrail/core";

/** The tools that `--tools` names by tag or by name, less the writers under `--read-only`. */
export function selectTools(tools: AnyTool[], selection: string, readOnly = false): AnyTool[] {
  const wanted = selection.split(",").map((word) => word.trim());
  const matches = (tool: AnyTool, word: string): boolean =>
    word === "all" || word === tool.name || Boolean(tool.tags?.includes(word));

  const unknown = wanted.find((word) => !tools.some((tool) => matches(tool, word)));
  if (unknown !== undefined) {
    const groups = new Set(tools.flatMap(({ tags = [] }) => tags));
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `\`tools\` names "${unknown}", which is no group or tool.`,
      suggestion: `The groups are ${[...groups].join(", ")} and all.`,
    });
  }
  return tools.filter(
    (tool) => wanted.some((word) => matches(tool, word)) && (!readOnly || tool.effect === "read"),
  );
}

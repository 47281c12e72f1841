import { ToolError } from "@toolrail/core";

/** The error for a server's result with `isError`, or for its protocol error with this message. */
export function failureOf(result: { content?: unknown }, message?: unknown): ToolError {
  return new ToolError({
    code: "TOOL_FAILED",
    message: `${message ?? (textOf(result) || "The server's tool failed without a reason.")}`,
    suggestion: "Check the arguments, or try another way to the same goal.",
  });
}

/** The text blocks of a server's result. */
export function textOf({ content }: { content?: unknown }): string {
  const blocks: ({ type?: unknown; text?: unknown } | null)[] = Array.isArray(content)
    ? content
    : [];
  return blocks.flatMap((block) => (block?.type === "text" ? `${block.text}` : [])).join("\n");
}

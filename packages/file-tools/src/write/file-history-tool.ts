import { defineTool, nonEmptyString, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import { type HistoryResult, listHistory } from "@toolrail/workspace/tools";
import * as z from "zod";

const input = z.object({
  path: nonEmptyString()
    .optional()
    .describe("The file or folder. Default: your own changes that are left to undo."),
  maxResults: z.int().positive().default(50).describe("The most entries to list."),
});

export function fileHistoryTool(
  workspace: Workspace,
): Tool<"file_history", typeof input, HistoryResult, unknown, never> {
  return defineTool({
    name: "file_history",
    description: "List these tools' changes to a file, newest first.",
    input,
    forModel: { path: "Default: your own changes.", maxResults: "" },
    effect: "read",
    execute: (args, context) => listHistory(workspace, args, context),
    toText,
    whenCut: "Lower `maxResults`.",
    command: {
      name: "file.history",
      positionals: ["path"],
      defaults: { maxResults: Number.MAX_SAFE_INTEGER },
      examples: [{ path: "notes.txt" }],
    },
  });
}

function toText({ changes, truncated }: HistoryResult): string {
  const lines = changes.map(
    ({ change, time, tool, action, path, undone }) =>
      `${change} ${time.slice(0, 19)}Z ${tool}: ${path} ${action}${undone ? " (undone)" : ""}`,
  );
  if (truncated) lines.push("[There are more. Raise `maxResults`.]");
  return lines.join("\n") || "No changes are on record.";
}

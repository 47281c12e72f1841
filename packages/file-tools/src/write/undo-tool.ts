import { defineTool, nonEmptyString, type TextContext, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import { type UndoResult, undo } from "@toolrail/workspace/tools";
import * as z from "zod";

const MAX_FILES_LISTED = 20;

const input = z.object({
  path: nonEmptyString()
    .optional()
    .describe("Undo the latest change to this file. Default: your own latest change, as a whole."),
  change: z
    .string()
    .regex(/^[0-9a-z]+$/, "expected an id from file_history")
    .optional()
    .describe("Undo the change with this id from file_history. Undoing an undo redoes."),
  force: z.boolean().optional().describe("Undo although the file has been changed since."),
});

export function undoTool(
  workspace: Workspace,
): Tool<"undo", typeof input, UndoResult, unknown, never> {
  return defineTool({
    name: "undo",
    description:
      "Revert your latest write, edit, move, copy or delete. Each call goes one further back.",
    input,
    forModel: {
      path: "Only this file's latest change.",
      change: "An id from file_history.",
      force: "Even if changed since.",
    },
    effect: "write",
    idempotent: false,
    destructive: true,
    execute: (args, context) => undo(workspace, args, context),
    toText,
    command: { name: "file.undo", positionals: ["path"], examples: [{}, { path: "notes.txt" }] },
  });
}

function toText(
  { tool, files, overridden }: UndoResult,
  { fromModel }: TextContext<unknown>,
): string {
  const kept = overridden.filter(({ backupPath }) => backupPath);
  return [
    `Undid ${tool}.`,
    ...firstFew(files.map(({ path, action }) => `${action} ${path}`)),
    ...(fromModel && kept.length > 0
      ? ["To get back what this replaced, undo this undo by its id in file_history."]
      : firstFew(kept.map(({ path, backupPath }) => `What ${path} held is kept in ${backupPath}`))),
  ].join("\n");
}

function firstFew(lines: string[]): string[] {
  const more = lines.length - MAX_FILES_LISTED;
  return more > 1 ? [...lines.slice(0, MAX_FILES_LISTED), `and ${more} more`] : lines;
}

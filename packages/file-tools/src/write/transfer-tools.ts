import { basename, dirname, join } from "node:path";
import { defineTool, type Tool } from "@toolrail/core";
import type { PathValidator } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import {
  changeFiles,
  differOnlyInCase,
  planCopy,
  REPEATED_TEXT,
  requireFileName,
  stateAt,
} from "@toolrail/workspace/tools";
import * as z from "zod";

export interface TransferResult {
  source: string;
  destination: string;
  changed: boolean;
}

const input = z.object({
  source: z.string().describe("A file or folder."),
  destination: z.string().describe("Its whole new path, not the folder to put it in."),
  overwrite: z.boolean().optional().describe("Replace a file that is already there."),
});

const forModel = { source: "", destination: "The whole new path, not its folder.", overwrite: "" };

type TransferTool<Name extends string> = Tool<Name, typeof input, TransferResult, unknown, never>;

export function moveFileTool(workspace: Workspace): TransferTool<"move_file"> {
  const { paths } = workspace;
  return defineTool({
    name: "move_file",
    description: "Move or rename a file, link or folder.",
    input,
    forModel,
    effect: "write",
    idempotent: true,
    destructive: true,
    execute: async (args, context) => {
      const [from, to] = resolveTransfer(paths, args, "move");
      const request = { tool: "move_file", paths: [from, to], repeatKey: true };
      const { changed } = await changeFiles(workspace, context, request, (change) =>
        change.move(from, to, { overwrite: args.overwrite }),
      );
      return { source: paths.display(from), destination: paths.display(to), changed };
    },
    toText: ({ source, destination, changed }) =>
      changed ? `Moved ${source} to ${destination}.` : REPEATED_TEXT,
    command: {
      name: "file.move",
      positionals: ["source", "destination"],
      examples: [{ source: "draft.md", destination: "docs/guide.md" }],
    },
  });
}

export function copyFileTool(workspace: Workspace): TransferTool<"copy_file"> {
  const { paths } = workspace;
  return defineTool({
    name: "copy_file",
    description: "Copy a file, or a folder with all that is in it.",
    input,
    forModel,
    effect: "write",
    idempotent: true,
    destructive: true,
    execute: async (args, context) => {
      const [from, to] = resolveTransfer(paths, args, "copy");
      const request = { tool: "copy_file", paths: [to, from] };
      const { changed } = await changeFiles(workspace, context, request, (change) =>
        planCopy(change, from, to, args.overwrite ?? false),
      );
      return { source: paths.display(from), destination: paths.display(to), changed };
    },
    toText: ({ source, destination, changed }) =>
      changed
        ? `Copied ${source} to ${destination}.`
        : `${destination} is already a copy of ${source}, so nothing was changed.`,
    command: {
      name: "file.copy",
      positionals: ["source", "destination"],
      examples: [{ source: "template", destination: "new-app" }],
    },
  });
}

/** The real source and destination. A move acts on a link itself, and a copy goes through it. */
function resolveTransfer(
  paths: PathValidator,
  { source, destination }: z.output<typeof input>,
  action: "move" | "copy",
): [from: string, to: string] {
  const followLink = action === "copy";
  // Each file's extension is judged once it is known to be a file.
  const options = { followLink, kind: "folder" } as const;
  const from = paths.validate(source, { ...options, access: followLink ? "read" : "write" });
  const renamedFrom = followLink ? undefined : from;
  const to = paths.validate(destination, { ...options, access: "write", renamedFrom });
  if (destination.endsWith("/") && stateAt(from)?.type === "file") requireFileName(destination);
  // On macOS and Windows, a real path is spelt as it is stored, however it was typed.
  const asTyped = join(dirname(to), basename(destination));
  return [from, !followLink && from === to && differOnlyInCase(to, asTyped) ? asTyped : to];
}

import { defineTool, type Tool } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { changeFiles, REPEATED_TEXT } from "@toolrail/workspace/tools";
import { resolveTransfer, type TransferResult, transferInput } from "./transfer-arguments.ts";

export function moveFileTool(
  sandbox: Sandbox,
): Tool<"move_file", typeof transferInput, TransferResult, unknown, never> {
  const { paths } = sandbox;
  return defineTool({
    name: "move_file",
    description: "Move or rename a file, link or folder. It can be undone.",
    input: transferInput,
    effect: "write",
    idempotent: true,
    destructive: true,
    openWorld: false,
    tags: ["files"],
    execute: async (args, context) => {
      const [from, to] = resolveTransfer(paths, args, "move");
      const request = { tool: "move_file", paths: [from, to], repeatKey: true };
      const { changed } = await changeFiles(sandbox, context, request, (change) =>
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

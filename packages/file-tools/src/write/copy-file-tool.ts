import { defineTool, type Tool } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { changeFiles, planCopy } from "@toolrail/workspace/tools";
import { resolveTransfer, type TransferResult, transferInput } from "./transfer-arguments.ts";

export function copyFileTool(
  sandbox: Sandbox,
): Tool<"copy_file", typeof transferInput, TransferResult, unknown, never> {
  const { paths } = sandbox;
  return defineTool({
    name: "copy_file",
    description: "Copy a file, or a folder with all that is in it. It can be undone.",
    input: transferInput,
    effect: "write",
    idempotent: true,
    destructive: true,
    openWorld: false,
    tags: ["files"],
    execute: async (args, context) => {
      const [from, to] = resolveTransfer(paths, args, "copy");
      const request = { tool: "copy_file", paths: [to, from] };
      const { changed } = await changeFiles(sandbox, context, request, (change) =>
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

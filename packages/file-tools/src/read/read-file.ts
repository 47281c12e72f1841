import { defineTool, type Tool } from "@toolrail/core";
import { withFile } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import { TOO_RECENT, versionAt } from "@toolrail/workspace/tools";
import * as z from "zod";
import { asShown } from "./line-numbers.ts";
import { readArguments, readArgumentsForModel, readContent } from "./read-content.ts";
import type { ReadResult } from "./read-result.ts";
import { recordRead } from "./record-read.ts";
import { pageOf, showRead } from "./show-read.ts";
import { streamFile } from "./stream-file.ts";

const CACHE_SECONDS = 300;

const input = z.object({
  path: z.string().describe("The file to read."),
  ...readArguments,
});

export function readFileTool(
  workspace: Workspace,
): Tool<"read_file", typeof input, ReadResult, unknown, never> {
  const { paths, maxReadBytes } = workspace;
  return defineTool({
    name: "read_file",
    description:
      "Read a file in any text encoding, whole or in part. The reply's last line, in brackets, " +
      "is not part of the file.",
    input,
    forModel: { path: "", ...readArgumentsForModel },
    effect: "read",
    execute: (args, context) =>
      withFile(paths, args.path, (file) => readContent(file, args, maxReadBytes, context)),
    onValue(result, args, state, { fromModel, maxChars }) {
      const { next } = fromModel ? pageOf(result, args, maxChars) : result;
      recordRead(workspace, state, result, { column: args.column, stoppedAt: next });
    },
    toText: (result, { args, maxChars }) => showRead(result, args, maxChars).text,
    whenCut: "The output limit leaves no room for a page.",
    stream: {
      formats: ["raw", "text"],
      execute: (args, context, sink) =>
        withFile(paths, args.path, (file) => streamFile(file, args, context, sink)),
    },
    cache: {
      ttl: CACHE_SECONDS,
      local: true,
      fingerprint(args) {
        // Copying bytes out of a cache is no quicker than reading them.
        if (args.binary) return undefined;
        const realPath = paths.validate(args.path);
        const stamp = versionAt(realPath);
        return stamp === TOO_RECENT
          ? undefined
          : `${stamp} ${maxReadBytes} ${realPath}\0${paths.policyKey}`;
      },
    },
    command: {
      name: "file.read",
      positionals: ["path"],
      output: (result) => asShown(result, result.content),
      examples: [
        { path: "README.md" },
        { path: "main.ts", line: 40, limit: 20, numbered: true },
        { path: "app.log", tail: 20 },
        { path: "logo.png", binary: true },
      ],
    },
  });
}

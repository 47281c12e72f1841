import { defineTool, lazy, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { encodingArgument } from "../arguments/encoding.ts";
import { expectedHashArgument } from "../arguments/expected-hash.ts";

const input = z.object({
  path: z.string().describe("The file. It is created if it is missing."),
  line: z
    .string()
    .refine((line) => /^[^\r\n]+(?:\r?\n)?$/.test(line), "must be one line, and not an empty one")
    .describe("The whole line, exactly."),
  expectedHash: expectedHashArgument(),
  encoding: encodingArgument(),
});

export type EnsureLineArgs = z.output<typeof input>;

export interface EnsureLineResult {
  path: string;
  changed: boolean;
  /** Where the line is now, counting from 1. */
  lineNumber: number;
  notes: string[];
}

const load = lazy(() => import("./ensure-line.ts"));

export function ensureLineTool(
  workspace: Workspace,
): Tool<"ensure_line", typeof input, EnsureLineResult> {
  return defineTool({
    name: "ensure_line",
    description: "Append a line to a text file, unless it has that line.",
    input,
    forModel: { path: "", line: "", encoding: "", expectedHash: "" },
    effect: "write",
    idempotent: true,
    destructive: false,
    execute: async (args, context) => (await load()).ensureLine(workspace, args, context),
    toText: ({ path, changed, lineNumber, notes }) =>
      changed
        ? [`Added line ${lineNumber} to ${path}.`, ...notes].join("\n")
        : `Nothing changed: that is already line ${lineNumber} of ${path}.`,
    command: {
      name: "file.ensure_line",
      positionals: ["path", "line"],
      examples: [{ path: ".gitignore", line: "dist/" }],
    },
  });
}

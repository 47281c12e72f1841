import { type AnyTool, defineTool, nonEmptyString } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { showDiff } from "./show-diff.ts";
import { cannotTakeBack, showDetails, showList, showRevert } from "./show-runs.ts";

const scope = nonEmptyString().optional().describe("Only runs of this scope.");
const query = {
  run: nonEmptyString()
    .optional()
    .describe("An id from run.list. Default: the latest agent's run that changed this project."),
  scope,
};
const part = {
  ...query,
  to: nonEmptyString()
    .optional()
    .describe("The last change to keep, from run.show: only those after it count."),
  path: z.array(nonEmptyString()).optional().describe("Only this file or folder."),
};

/** The owner's view of what agents did. These are never offered to a model. */
export function runCommands({ runs }: Workspace): AnyTool[] {
  return [
    defineTool({
      name: "run_list",
      description: "List the agents' runs that changed this project, the latest first.",
      input: z.object({
        scope,
        limit: z.int().positive().default(20).describe("The most runs to list."),
      }),
      effect: "read",
      execute: (args, { signal }) => runs.list({ ...args, signal }),
      toText: showList,
      command: { name: "run.list", examples: [{}] },
    }),
    defineTool({
      name: "run_show",
      description: "Show the changes of an agent's run, in order.",
      input: z.object(query),
      effect: "read",
      execute: (args, { signal }) => runs.show({ ...args, signal }),
      toText: showDetails,
      command: { name: "run.show", positionals: ["run"], examples: [{}] },
    }),
    defineTool({
      name: "run_diff",
      description: "Show the net effect of an agent's run, as a git diff.",
      input: z.object({
        ...part,
        stat: z.boolean().optional().describe("Give only the counts of lines for each file."),
      }),
      effect: "read",
      execute: (args, { signal }) => runs.diff({ ...args, signal }),
      command: {
        name: "run.diff",
        positionals: ["run"],
        output: showDiff,
        examples: [{}, { stat: true }, { path: ["src"] }],
      },
    }),
    defineTool({
      name: "run_revert",
      description: "Take back what an agent's run did, and keep what others changed meanwhile.",
      input: z.object({
        ...part,
        dryRun: z.boolean().optional().describe("Make every check, and change nothing."),
        force: z
          .boolean()
          .optional()
          .describe("Override others' work where it conflicts, and pass over what is lost."),
      }),
      effect: "write",
      async execute(args, { signal, notice }) {
        const result = await runs.revert({ ...args, signal });
        notice(cannotTakeBack(result.irreversible));
        return result;
      },
      toText: (result, { args }) => showRevert(result, args.dryRun),
      command: {
        name: "run.revert",
        positionals: ["run"],
        examples: [{}, { dryRun: true }, { path: ["src"] }],
      },
    }),
  ];
}

import { defineTool, lazy, nonEmptyString, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { fromArgument } from "../input/input-arguments.ts";
import type { ConfigChange } from "./change-config.ts";

/** The diff of a minified file is the whole file, twice. */
const MAX_SHOWN_LINE_CHARS = 2000;

const path = z.string().describe("Such as .server.port or .hosts[0].");
const shared = {
  file: nonEmptyString().describe("The file to change."),
  from: fromArgument,
  document: z.int().min(0).optional().describe("Which of several documents, from 0."),
  dryRun: z.boolean().default(false).describe("Only show the diff."),
};
const setInput = z.object({
  path,
  value: z
    .unknown()
    .refine((value) => value !== undefined, "is required")
    .describe("Any JSON value."),
  as: z
    .enum(["string", "json", "auto"])
    .default("string")
    .describe(
      "How to read a string `value`. auto: as JSON if it is that, unless it replaces a string.",
    ),
  ...shared,
});
const deleteInput = z.object({ path, ...shared });

export type SetArguments = z.output<typeof setInput>;
export type DeleteArguments = z.output<typeof deleteInput>;

const SHARED = {
  effect: "write",
  openWorld: false,
  tags: ["config"],
  toText: describeChange,
  whenCut: "Only the diff is cut.",
} as const;

const load = lazy(() => import("./change-config.ts"));

export function configTools(
  workspace: Workspace,
): [
  Tool<"object_setattr", typeof setInput, ConfigChange, unknown, never>,
  Tool<"object_delattr", typeof deleteInput, ConfigChange, unknown, never>,
] {
  return [
    defineTool({
      ...SHARED,
      name: "object_setattr",
      description:
        "Set one value in a JSON, YAML or TOML file, keeping its comments and layout. Missing keys are added.",
      input: setInput,
      idempotent: true,
      execute: async (args, context) => (await load()).setValue(workspace, args, context),
      command: {
        name: "object.setattr",
        positionals: ["path", "value", "file"],
        verbatim: ["value"],
        defaults: { as: "auto" },
        examples: [
          { path: ".version", value: "1.10", file: "package.json" },
          { path: ".server.ports", value: "[80, 443]", file: "config.yaml", as: "json" },
        ],
      },
    }),
    defineTool({
      ...SHARED,
      name: "object_delattr",
      description:
        "Delete one key or element of a JSON, YAML or TOML file, keeping the rest as it is.",
      input: deleteInput,
      execute: async (args, context) => (await load()).deleteValue(workspace, args, context),
      command: {
        name: "object.delattr",
        positionals: ["path", "file"],
        examples: [{ path: ".dependencies.left-pad", file: "package.json" }],
      },
    }),
  ];
}

function describeChange({ changed, diff }: ConfigChange): string {
  if (diff === "") return "It has that value already, so nothing was changed.";
  const summary = changed ? "Changed." : "Dry run: nothing was changed.";
  const isReadable = diff.split("\n").every(({ length }) => length <= MAX_SHOWN_LINE_CHARS);
  return isReadable ? `${summary}\n${diff}` : `${summary} The lines are too long to show a diff.`;
}

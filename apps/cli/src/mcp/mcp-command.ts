import { type AnyTool, defineTool } from "@toolrail/core";
import * as z from "zod";
import type { Settings } from "../toolkit/settings.ts";
import { servingFlags } from "./serving-flags.ts";

const input = z.object({
  dir: z
    .array(z.string())
    .default([])
    .describe("The folders to serve. Without any: the client's roots, else the working directory."),
  tools: z
    .string()
    .default("files")
    .describe(
      "Groups or tool names, with commas: files, data, config, csv, sqlite, archive, git, or all.",
    ),
  maxOutputChars: z
    .int()
    .min(1000)
    .optional()
    .describe("Where a reply's text is cut. Default: 50000."),
  ...servingFlags,
});

export type McpArguments = z.output<typeof input>;

/** Defined as a tool, so that its flags and help are derived like any other command's. */
export function mcpCommand(settings: Settings): AnyTool {
  return defineTool({
    name: "mcp",
    description: "Serve the tools to MCP clients, on stdio or HTTP.",
    input,
    effect: "read",
    command: {
      positionals: ["dir"],
      examples: [
        { dir: ["."] },
        { dir: ["app", "notes"], tools: "files,git", rules: "rules.json" },
      ],
    },
    execute: async (args) => (await import("./serve.ts")).serve(args, settings),
  });
}

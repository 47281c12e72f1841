import { type AnyTool, defineTool } from "@toolrail/core";
import * as z from "zod";
import type { Settings } from "../toolkit/settings.ts";
import { servingFlags } from "./serving-flags.ts";

const word = z.string().min(1);
const names = word.transform((list) => list.split(",").map((name) => name.trim()));

const input = z.object({
  command: z.array(z.string()).optional().describe("The server's command line, after --."),
  url: word.optional().describe("Instead of a command: a server on Streamable HTTP."),
  header: z
    .array(z.string().regex(/^[^:]+:/, 'write it like "Authorization: Bearer TOKEN"'))
    .optional()
    .describe('A header for `url`, such as "Authorization: Bearer TOKEN".'),
  replay: word.optional().describe("Instead of a server: answer from this record."),
  tools: names.optional().describe("The only tools to offer, with commas."),
  cache: z
    .array(z.string().regex(/^.+=\d*\.?\d+$/, "write it like search=60"))
    .optional()
    .describe("TOOL=SECONDS: keep that tool's results."),
  pin: word
    .optional()
    .describe("A file of the tools' definitions. A tool that differs from it is withheld."),
  accept: names.optional().describe("With `pin`: accept these withheld tools, or all, and exit."),
  ...servingFlags,
});

export type ProxyArguments = z.output<typeof input>;

export function proxyCommand(settings: Settings): AnyTool {
  return defineTool({
    name: "proxy",
    description: "Put another MCP server behind rules, a cache and a record.",
    input,
    command: {
      positionals: ["command"],
      examples: [
        { command: ["npx", "-y", "some-server"], rules: "rules.json", record: "calls.jsonl" },
        { url: "https://example.com/mcp", tools: "search,fetch", cache: ["search=60"] },
        { replay: "calls.jsonl" },
      ],
    },
    execute: async (args, { signal }) => (await import("./proxy.ts")).proxy(args, settings, signal),
  });
}

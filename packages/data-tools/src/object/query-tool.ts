import { defineTool, pageText, type Tool } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import * as z from "zod";
import { fromArgument, INPUT_FROM_STDIN, inputArguments } from "../input/input-arguments.ts";
import { jsonLinesOfPage, type QueryPage, readQuery, streamQuery } from "./run-query.ts";

const input = z.object({
  query: z.string().describe("Such as $.items[*].name, $..id or $.items[?@.price > 10]."),
  ...inputArguments(),
  from: fromArgument,
  slurp: z.boolean().default(false).describe("Make $ an array of all documents, to filter lines."),
  paths: z.boolean().default(false).describe("Give each value with its path."),
  limit: z.int().min(1).default(100).describe("The most values to give."),
  offset: z.int().min(0).default(0).describe("Values to skip."),
});

export type QueryTool = Tool<"object_query", typeof input, QueryPage, unknown, "input">;

export function objectQueryTool(sandbox: Sandbox): QueryTool {
  return defineTool({
    name: "object_query",
    description:
      "Find values with JSONPath in JSON or JSON Lines of any size, YAML, TOML or pickle. $ is each document.",
    input,
    effect: "read",
    openWorld: false,
    tags: ["data"],
    execute: (args, context) => readQuery(args, sandbox, context),
    stream: {
      formats: ["raw", "text", "json", "pickle"],
      execute: (args, context, sink) => streamQuery(args, sandbox, sink, context),
    },
    toText: (page, context) =>
      pageText(
        { items: jsonLinesOfPage(page), truncated: page.truncated, whenEmpty: "Nothing matches." },
        context,
      ),
    whenCut: "Make `query` longer to see one part.",
    command: {
      name: "object.query",
      positionals: ["query", "file"],
      stdin: INPUT_FROM_STDIN,
      defaults: { limit: Number.MAX_SAFE_INTEGER },
      examples: [
        { query: "$.items[?@.price > 10].name", file: "shop.json" },
        { query: "$..image", file: "compose.yaml", paths: true },
      ],
    },
  });
}

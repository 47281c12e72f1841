import { CONFIG_FORMATS } from "@toolrail/codecs/config";
import { defineTool, lazy, type Tool } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import * as z from "zod";
import { INPUT_FROM_STDIN, inputArguments } from "../input/input-arguments.ts";

const input = z.object({
  schema: z
    .union([z.string(), z.record(z.string(), z.unknown())])
    .describe("A JSON Schema (draft-07 or 2020-12), or the path of a file that holds one."),
  ...inputArguments(),
  from: z
    .enum([...CONFIG_FORMATS, "jsonc"])
    .optional()
    .describe("Default: by the file, else JSON."),
  live: z
    .boolean()
    .default(false)
    .describe("Pass each valid line on as it arrives, and stop at the first invalid one."),
});

export type ValidateArguments = z.output<typeof input>;

export interface Validated {
  documents: number;
  /** The input, unchanged. A file or a stream comes as bytes, up to `maxReadBytes`. */
  data: unknown;
}

const loadValidator = lazy(() => import("./validate.ts"));

export function dataValidateTool(
  sandbox: Sandbox,
): Tool<"data_validate", typeof input, Validated, unknown, "input"> {
  return defineTool({
    name: "data_validate",
    description:
      "Check JSON, YAML, TOML, or each line of JSON Lines, against a JSON Schema. A failure lists the path of every fault.",
    input,
    effect: "read",
    openWorld: false,
    tags: ["data"],
    execute: async (args, context) =>
      (await loadValidator()).validateToValue(args, sandbox, context),
    stream: {
      formats: ["raw", "text", "json", "pickle"],
      execute: async (args, context, sink) =>
        (await loadValidator()).validateToSink(args, sandbox, context, sink),
    },
    toText: ({ documents }) =>
      documents === 1 ? "Valid." : `All ${documents} documents are valid.`,
    command: {
      name: "data.validate",
      positionals: ["schema", "file"],
      stdin: INPUT_FROM_STDIN,
      output: ({ data }) => data,
      examples: [
        { schema: "order.schema.json", file: "orders.jsonl" },
        { schema: '{"required":["id"]}', input: '{"id":1}' },
      ],
    },
  });
}

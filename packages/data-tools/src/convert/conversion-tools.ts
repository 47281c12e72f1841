import { byteSource, defineTool, lazy, type Tool } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import * as z from "zod";
import { csvArguments } from "../csv/csv-arguments.ts";
import { INPUT_FROM_STDIN, inputArguments } from "../input/input-arguments.ts";
import { readPath } from "../object/read-path.ts";
import { streamPath } from "../object/stream-path.ts";
import { type Conversion, FORMAT_NAMES } from "./conversion.ts";
import { outputText } from "./output-text.ts";

type DataTool<Name extends string, Input extends z.ZodObject, Value> = Tool<
  Name,
  Input,
  Value,
  unknown,
  "input"
>;

const SHARED = {
  effect: "read",
  openWorld: false,
  tags: ["data"],
  whenCut: "Convert a smaller part, which object_getattr or csv_read can pick.",
} as const;
const FROM_PIPE_OR_FILE = { positionals: ["file"], stdin: INPUT_FROM_STDIN } as const;
const ALL_FORMATS = ["raw", "text", "json", "pickle"] as const;

const loadConverter = lazy(() => import("./convert.ts"));

const toBase64Input = bytesInput("The text to encode.");
const fromBase64Input = bytesInput("Base64 in either alphabet, or a data URL.");
const fromJsonInput = z.object(inputArguments("JSON text."));
const toJsonInput = z.object({
  ...inputArguments(),
  raw: z
    .boolean()
    .default(false)
    .describe("Take the input as plain text, and make one string of it."),
  encoding: csvArguments.encoding,
});
const convertInput = z.object({
  from: z
    .enum(FORMAT_NAMES)
    .optional()
    .describe("Default: by the file's extension, else JSON or pickle."),
  to: z.enum(FORMAT_NAMES).describe("The format to write."),
  ...inputArguments("The data, written as `from` says."),
  ...csvArguments,
  escapeFormulas: z
    .boolean()
    .default(true)
    .describe("In CSV output, put ' before text that a spreadsheet would run."),
});

export function dataToBase64Tool(
  sandbox: Sandbox,
): DataTool<"data_to_base64", typeof toBase64Input, string> {
  return defineTool({
    ...SHARED,
    name: "data_to_base64",
    description: "Encode text or a file's bytes as base64.",
    input: toBase64Input,
    ...converts<typeof toBase64Input, string>(sandbox, (args) => ({
      ...args,
      from: "binary",
      to: "base64",
    })),
    command: {
      ...FROM_PIPE_OR_FILE,
      name: "data.to_base64",
      examples: [{ file: "logo.png" }, { input: "hello" }],
    },
  });
}

export function dataFromBase64Tool(
  sandbox: Sandbox,
): DataTool<"data_from_base64", typeof fromBase64Input, Buffer> {
  return defineTool({
    ...SHARED,
    name: "data_from_base64",
    description: "Decode base64. A character that does not belong is an error, never skipped.",
    input: fromBase64Input,
    ...converts<typeof fromBase64Input, Buffer>(sandbox, (args) => ({
      ...args,
      from: "base64",
      to: "binary",
    })),
    command: { ...FROM_PIPE_OR_FILE, name: "data.from_base64", examples: [{ input: "aGVsbG8=" }] },
  });
}

export function dataToJsonTool(
  sandbox: Sandbox,
): DataTool<"data_to_json", typeof toJsonInput, string> {
  return defineTool({
    ...SHARED,
    name: "data_to_json",
    description: "Write pickle, JSON or JSON Lines as compact JSON, keeping digits and key order.",
    input: toJsonInput,
    ...converts<typeof toJsonInput, string>(sandbox, ({ raw, ...args }) => ({
      ...args,
      from: raw ? "text" : undefined,
      to: "json",
      unlessJson: "For plain text, set `raw`.",
    })),
    command: {
      ...FROM_PIPE_OR_FILE,
      name: "data.to_json",
      examples: [{ file: "result.pkl" }, { file: "notes.txt", raw: true }],
    },
  });
}

/** The native value of a document is what the empty path picks from it. */
export function dataFromJsonTool(
  sandbox: Sandbox,
): DataTool<"data_from_json", typeof fromJsonInput, unknown> {
  return defineTool({
    ...SHARED,
    name: "data_from_json",
    description: "Parse JSON into its value, so that a string comes without quotes or escapes.",
    input: fromJsonInput,
    execute: (args, context) => readPath({ ...args, path: [] }, sandbox, context),
    stream: {
      formats: ALL_FORMATS,
      execute: (args, context, sink) => streamPath({ ...args, path: [] }, sandbox, sink, context),
    },
    command: {
      ...FROM_PIPE_OR_FILE,
      name: "data.from_json",
      examples: [{ input: '"two\\nlines"' }],
    },
  });
}

export function dataConvertTool(
  sandbox: Sandbox,
): DataTool<"data_convert", typeof convertInput, string | Buffer> {
  return defineTool({
    ...SHARED,
    name: "data_convert",
    description:
      "Convert data between formats, keeping digits and key order. The rows of a table and the lines of jsonl are the elements of a JSON array. Bytes in JSON are base64.",
    input: convertInput,
    ...converts<typeof convertInput, string | Buffer>(sandbox, (args) => ({
      ...args,
      from: args.from ?? formatOfFile(args.file),
      unlessJson: "If it is in another format, name that as `from`.",
    })),
    command: {
      ...FROM_PIPE_OR_FILE,
      name: "data.convert",
      examples: [
        { file: "people.csv", to: "jsonl" },
        { file: "config.toml", to: "yaml" },
        { from: "json", to: "csv", input: '[{"id":1},{"id":2,"name":"Ann"}]' },
      ],
    },
  });
}

function bytesInput(description: string): z.ZodObject<{
  input: z.ZodOptional<ReturnType<typeof byteSource>>;
  file: z.ZodOptional<z.ZodString>;
}> {
  return z.object({ ...inputArguments(), input: byteSource().optional().describe(description) });
}

function formatOfFile(file = ""): Conversion["from"] {
  const extension = /\.(\w+)$/.exec(file)?.[1]?.toLowerCase().replace("ndjson", "jsonl");
  return (["csv", "tsv", "jsonl"] as const).find((name) => name === extension);
}

/** The behaviour of a tool whose arguments name one conversion. */
function converts<Input extends z.ZodObject, Output extends string | Buffer>(
  sandbox: Sandbox,
  plan: (args: z.output<Input>) => Conversion,
): Pick<Tool<string, Input, Output>, "execute" | "stream" | "toText"> {
  return {
    execute: async (args, { signal, notice }) =>
      (await (
        await loadConverter()
      ).convertToValue({ ...plan(args), sandbox, signal, notice })) as Output,
    stream: {
      formats: ALL_FORMATS,
      execute: async (args, { signal, notice }, sink) =>
        (await loadConverter()).convertToSink({ ...plan(args), sandbox, signal, notice }, sink),
    },
    toText: outputText,
  };
}

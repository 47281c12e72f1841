import { type OutputSink, ToolError, toJson, type WithText, withText } from "@toolrail/core";
import { guessNotice } from "../input/guess-notice.ts";
import { withInput } from "../input/with-input.ts";
import { withSource } from "../input/with-source.ts";
import { paced, spoolSink, withSpool } from "../input/write-chunks.ts";
import type { Content } from "./content.ts";
import type { FormatName, Job } from "./conversion.ts";
import { FORMATS } from "./formats.ts";
import { holdOutput } from "./hold-output.ts";
import { outputText } from "./output-text.ts";

type Output = string | Buffer;

const WRITES_BYTES: readonly FormatName[] = ["binary", "pickle"];
const HOLDS_VALUES: readonly FormatName[] = ["json", "jsonl", "pickle"];

/** The whole output: bytes for binary and pickle, and a string for every other format. */
export async function convertToValue(job: Job): Promise<Output | WithText<Output>> {
  const { sandbox, to } = job;
  const limited = { ...job, maxPickleBytes: sandbox.maxReadBytes };
  const notices: string[] = [];
  const notice = (message: string): void => void notices.push(`[${message}]`);
  const bytes = await holdOutput(sandbox, (sink) => convertToSink(limited, { ...sink, notice }));
  const output = WRITES_BYTES.includes(to) ? bytes : bytes.toString();
  return notices.length === 0
    ? output
    : withText(output, [...notices, outputText(output)].join("\n"));
}

export function convertToSink(request: Job, sink: OutputSink): Promise<void> {
  const job: Job = {
    ...request,
    onEncoding({ name, guessed }) {
      if (guessed) sink.notice?.(guessNotice(name));
    },
  };
  const { to, signal } = job;
  const { format } = sink;
  return withContent(job, (content) => {
    if (format === "raw" || format === "text" || (format === "json" && to === "jsonl")) {
      return FORMATS[to].write(content, sink, job);
    }
    // The sink wants JSON or pickle: of the values themselves, or else of the finished output.
    const { write } = FORMATS[format];
    if (HOLDS_VALUES.includes(to)) return write(content, sink, job);
    return withSpool(async (spool) => {
      await FORMATS[to].write(content, spoolSink(spool), job);
      const { read } = FORMATS[to === "binary" ? "binary" : "text"];
      const output = paced(spool.chunks(), signal);
      await read(output, { ...job, encoding: "utf-8" }, (whole) => write(whole, sink, job));
    });
  });
}

function withContent(job: Job, use: (content: Content) => Promise<void>): Promise<void> {
  const { from, sandbox } = job;
  if (from === undefined) {
    return withInput(job, sandbox, job, (input) =>
      use(
        input.format === "json"
          ? { kind: "json", source: input.source }
          : { kind: "values", values: input.values },
      ),
    ).catch((error: unknown) => {
      const { code, message, suggestion } = ToolError.from(error);
      if (code !== "INVALID_JSON" || !job.unlessJson) throw error;
      throw new ToolError({
        code,
        message,
        suggestion: `${suggestion} ${job.unlessJson}`,
        cause: error,
      });
    });
  }
  return withSource(job, sandbox, (source) => {
    if ("bytes" in source) return FORMATS[from].read(source.bytes, job, use);
    if (HOLDS_VALUES.includes(from)) return use({ kind: "values", values: [source.value] });
    if (from === "text" || from === "binary")
      return FORMATS[from].read(toJson(source.value), job, use);
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `\`input\` is a value, but ${from} is text.`,
      suggestion: "Give it as a string, or leave out `from`.",
    });
  });
}

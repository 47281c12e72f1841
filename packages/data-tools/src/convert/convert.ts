import { type OutputSink, toJson } from "@toolrail/core";
import { withInput } from "../input/with-input.ts";
import { withSource } from "../input/with-source.ts";
import { paced, spoolSink, withSpool } from "../input/write-chunks.ts";
import type { Content } from "./content.ts";
import type { FormatName, Job } from "./conversion.ts";
import { FORMATS } from "./formats.ts";
import { holdOutput } from "./hold-output.ts";

const WRITES_BYTES: readonly FormatName[] = ["binary", "pickle"];
const WRITES_VALUES: readonly FormatName[] = ["json", "jsonl", "pickle"];

/** The whole output: bytes for binary and pickle, and a string for every other format. */
export async function convertToValue(job: Job): Promise<string | Buffer> {
  const { sandbox, to } = job;
  const limited = { ...job, maxPickleBytes: sandbox.maxReadBytes };
  const output = await holdOutput(sandbox, (sink) => convertToSink(limited, sink));
  return WRITES_BYTES.includes(to) ? output : output.toString();
}

export function convertToSink(job: Job, sink: OutputSink): Promise<void> {
  const { to, signal } = job;
  const { format } = sink;
  return withContent(job, (content) => {
    if (format === "raw" || format === "text" || (format === "json" && to === "jsonl")) {
      return FORMATS[to].write(content, sink, job);
    }
    // The sink wants JSON or pickle: of the values themselves, or else of the finished output.
    const { write } = FORMATS[format];
    if (WRITES_VALUES.includes(to)) return write(content, sink, job);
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
    );
  }
  return withSource(job, sandbox, (source) => {
    if ("bytes" in source) return FORMATS[from].read(source.bytes, job, use);
    if (from === "json") return use({ kind: "values", values: [source.value] });
    return FORMATS[from].read(toJson(source.value), job, use);
  });
}

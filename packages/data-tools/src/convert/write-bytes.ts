import { encodeBase64Chunks } from "@toolrail/codecs/base64";
import { borrowChunks, type OutputSink, Pacer } from "@toolrail/core";
import { printValue } from "../input/print-value.ts";
import { readText } from "../input/read-text.ts";
import { writeChunks } from "../input/write-chunks.ts";
import { bytesOf } from "./bytes-of.ts";
import { type Content, itemsOf } from "./content.ts";
import type { Job } from "./conversion.ts";
import { writeEach } from "./write-json.ts";

export function writeBinary(content: Content, sink: OutputSink, { signal }: Job): Promise<void> {
  return writeChunks(borrowChunks(bytesOf(content, signal), signal), sink, signal);
}

export async function writeBase64(
  content: Content,
  sink: OutputSink,
  { signal }: Job,
): Promise<void> {
  await writeChunks(encodeBase64Chunks(bytesOf(content, signal), signal), sink, signal);
  if (sink.newline) await sink.write(Buffer.from("\n"));
}

/** Bytes are decoded, a string loses its quotes, and other values read as JSON. */
export async function writeText(content: Content, sink: OutputSink, job: Job): Promise<void> {
  const { signal } = job;
  if (content.kind === "text") return writeChunks(content.pieces, sink, signal);
  if (content.kind === "bytes") return writeChunks(readText(content.source, job), sink, signal);
  if (content.kind === "values") {
    const options = { pacer: new Pacer(signal), allowNan: content.allowNan };
    for await (const value of content.values) {
      if (value instanceof Uint8Array) await writeText({ kind: "bytes", source: value }, sink, job);
      else await printValue(value, sink, options);
    }
    return;
  }
  await writeEach(itemsOf(content, signal), sink, signal, (writer, text) =>
    text.kind === "string"
      ? writer.string(text)
      : writer.json(text, { indented: sink.format === "text" }),
  );
}

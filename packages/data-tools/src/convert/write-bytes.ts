import { encodeBase64Chunks } from "@toolrail/codecs/base64";
import { borrowChunks, type OutputSink, Pacer } from "@toolrail/core";
import { printValue } from "../input/print-value.ts";
import { readText } from "../input/read-text.ts";
import { writeChunks } from "../input/write-chunks.ts";
import { bytesOf } from "./bytes-of.ts";
import { type Content, itemsOf } from "./content.ts";
import type { ActiveConversion } from "./conversion.ts";
import { writeEach } from "./write-json.ts";

export function writeBinary(
  content: Content,
  sink: OutputSink,
  { signal }: ActiveConversion,
): Promise<void> {
  return writeChunks(borrowChunks(bytesOf(content, signal), signal), sink, signal);
}

export async function writeBase64(
  content: Content,
  sink: OutputSink,
  { signal }: ActiveConversion,
): Promise<void> {
  await writeChunks(encodeBase64Chunks(bytesOf(content, signal), signal), sink, signal);
  if (sink.newline) await sink.write(Buffer.from("\n"));
}

/** Bytes are decoded, a string loses its quotes, and other values read as JSON. */
export async function writeText(
  content: Content,
  sink: OutputSink,
  conversion: ActiveConversion,
): Promise<void> {
  const { signal } = conversion;
  if (content.kind === "text") return writeChunks(content.pieces, sink, signal);
  if (content.kind === "bytes")
    return writeChunks(readText(content.source, conversion), sink, signal);
  if (content.kind === "values") {
    const options = { pacer: new Pacer(signal), allowNan: content.allowNan };
    for await (const value of content.values) {
      if (value instanceof Uint8Array)
        await writeText({ kind: "bytes", source: value }, sink, conversion);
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

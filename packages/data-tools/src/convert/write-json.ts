import { type JsonText, JsonWriter } from "@toolrail/codecs/json";
import type { OutputSink } from "@toolrail/core";
import { rowJsonWriter } from "../csv/row-json.ts";
import { spoolSink, withSpool, writeChunks } from "../input/write-chunks.ts";
import { type Content, isList, itemsOf, recordsOf } from "./content.ts";
import type { ActiveConversion } from "./conversion.ts";

/** A list becomes one array. Other documents stay apart, each on a line of its own. */
export function writeJson(
  content: Content,
  sink: OutputSink,
  { signal }: ActiveConversion,
): Promise<void> {
  const items = itemsOf(content, signal);
  const indented = sink.format === "text";
  if (!isList(content)) {
    return writeEach(items, sink, signal, (writer, text) => writer.json(text, { indented }));
  }
  // Held back, so that a fault in a late record leaves no half of an array.
  return withSpool(async (spool) => {
    const writer = new JsonWriter(spoolSink(spool), signal);
    const margin = indented ? "\n  " : "";
    let separator = "[";
    for await (const texts of items) {
      for (const text of texts) {
        writer.plain(separator + margin);
        writer.json(text, { indented, depth: 1 });
        separator = ",";
      }
      await writer.flush();
    }
    const end = separator === "[" ? "[]" : indented ? "\n]" : "]";
    spool.append(Buffer.from(sink.newline ? `${end}\n` : end));
    await writeChunks(spool.chunks(), sink, signal);
  });
}

/** Puts a line break between values and, if the sink wants one, after the last. */
export async function writeEach(
  batches: AsyncIterable<JsonText[]>,
  sink: OutputSink,
  signal: AbortSignal,
  write: (writer: JsonWriter, text: JsonText) => void,
): Promise<void> {
  const writer = new JsonWriter(sink, signal);
  let isFirst = true;
  for await (const texts of batches) {
    for (const text of texts) {
      if (!isFirst && !sink.newline) writer.plain("\n");
      write(writer, text);
      if (sink.newline) writer.plain("\n");
      isFirst = false;
    }
    await writer.flush();
  }
}

export async function writeJsonLines(
  content: Content,
  sink: OutputSink,
  { signal }: ActiveConversion,
): Promise<void> {
  if (content.kind === "table") {
    // These lines are known to be compact JSON, so they need not be scanned.
    const rowJson = rowJsonWriter(content.table);
    for await (const rows of content.table.batches) {
      let lines = "";
      for (const row of rows) lines += `${rowJson(row)}\n`;
      if (lines) await sink.write(Buffer.from(lines));
    }
    return;
  }
  const lines: OutputSink = { format: "raw", newline: true, write: (chunk) => sink.write(chunk) };
  await writeEach(recordsOf(content, signal), lines, signal, (writer, text) => writer.json(text));
}

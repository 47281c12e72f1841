import { JsonWriter } from "@toolrail/codecs/json";
import type { OutputSink } from "@toolrail/core";
import { rowJsonWriter } from "../csv/row-json.ts";
import { type Content, isList, itemsOf, recordsOf } from "./content.ts";
import type { Job } from "./conversion.ts";

/** A list becomes one array. Other documents stay apart, each on a line of its own. */
export async function writeJson(
  content: Content,
  sink: OutputSink,
  { signal }: Job,
): Promise<void> {
  const indented = sink.format === "text";
  const depth = isList(content) ? 1 : 0;
  const margin = indented ? "\n  " : "";
  const writer = new JsonWriter(sink, signal);
  let count = 0;
  for await (const texts of itemsOf(content, signal)) {
    for (const text of texts) {
      if (depth > 0) writer.plain((count > 0 ? "," : "[") + margin);
      else if (count > 0 && !sink.newline) writer.plain("\n");
      writer.json(text, { indented, depth });
      if (depth === 0 && sink.newline) writer.plain("\n");
      count++;
    }
    await writer.flush();
  }
  if (depth === 0) return;
  writer.plain(count === 0 ? "[]" : indented ? "\n]" : "]");
  if (sink.newline) writer.plain("\n");
  await writer.flush();
}

export async function writeJsonLines(
  content: Content,
  sink: OutputSink,
  { signal }: Job,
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
  const writer = new JsonWriter(sink, signal);
  for await (const texts of recordsOf(content, signal)) {
    for (const text of texts) {
      writer.json(text);
      writer.plain("\n");
    }
    await writer.flush();
  }
}

import { type OutputSink, toBuffer, toJson } from "@toolrail/core";
import { loadPickle } from "./load-pickle.ts";

/** Writes a value that is in memory the way the sink's `format` and `newline` ask for it. */
export async function printValue(value: unknown, sink: OutputSink): Promise<void> {
  if (sink.format === "pickle") return sink.write((await loadPickle()).encodePickle(value));
  if (value instanceof Uint8Array && sink.format !== "json") return sink.write(value);
  return sink.write(toBuffer(printedText(value, sink)));
}

/** Bytes, which text cannot hold, come as base64. */
export function printedText(
  value: unknown,
  { format, newline }: Pick<OutputSink, "format" | "newline">,
): string {
  const printable = value instanceof Uint8Array ? toBuffer(value).toString("base64") : value;
  const isRaw = typeof printable === "string" && format !== "json";
  const text = isRaw ? printable : toJson(printable, { indent: format === "text" ? 2 : 0 });
  return newline ? `${text}\n` : text;
}

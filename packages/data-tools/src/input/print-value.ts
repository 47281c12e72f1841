import { jsonPieces, runPaced } from "@toolrail/codecs/json";
import { type OutputSink, type Pacer, toBuffer } from "@toolrail/core";
import { loadPickle } from "./load-pickle.ts";
import { withSpool } from "./write-chunks.ts";

export interface PrintOptions {
  pacer: Pacer;
  /** NaN and the infinities are written as Python writes them, and not refused. */
  allowNan: boolean;
}

/** Writes a value that is in memory the way the sink's `format` and `newline` ask for it. */
export async function printValue(
  value: unknown,
  sink: OutputSink,
  { pacer, allowNan }: PrintOptions,
): Promise<void> {
  if (sink.format === "pickle") {
    const { pausableEncodePickle } = await loadPickle();
    return sink.write(await runPaced(pausableEncodePickle(value), pacer));
  }
  if (value instanceof Uint8Array && sink.format !== "json") return sink.write(value);
  // Held back, so that a value with no JSON prints nothing.
  return withSpool(async (spool) => {
    for (const piece of printedPieces(value, sink, allowNan)) {
      spool.append(toBuffer(piece));
      if (pacer.due) await pacer.pause();
    }
    for (const chunk of spool.chunks()) {
      await sink.write(chunk);
      if (pacer.due) await pacer.pause();
    }
  });
}

export function* printedPieces(
  value: unknown,
  { format, newline }: Pick<OutputSink, "format" | "newline">,
  allowNan: boolean,
): Generator<string, void> {
  if (typeof value === "string" && format !== "json") yield value;
  else yield* jsonPieces(value, { indent: format === "text" ? 2 : 0, allowNan });
  if (newline) yield "\n";
}

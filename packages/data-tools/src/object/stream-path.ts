import { JsonWriter, runPaced } from "@toolrail/codecs/json";
import { type OutputSink, Pacer } from "@toolrail/core";
import { extractPath } from "@toolrail/object-path";
import type { Sandbox } from "@toolrail/validators";
import { checkHeldBytes } from "../input/check-held-bytes.ts";
import { printedPieces, printValue } from "../input/print-value.ts";
import { withInput } from "../input/with-input.ts";
import { mustExist, pick, type Query } from "./query.ts";

/** Writes the value at a path to `sink`, once for each document, as the documents arrive. */
export function streamPath(
  query: Query,
  sandbox: Sandbox,
  sink: OutputSink,
  signal: AbortSignal,
): Promise<void> {
  return withInput(query, sandbox, { signal }, async (input) => {
    const pacer = new Pacer(signal);
    const options = { pacer, allowNan: input.format !== "pickle" };
    if (input.format !== "json") {
      for await (const value of input.values) await printValue(pick(value, query), sink, options);
      return;
    }

    const batches = extractPath(input.source, query.path, { strict: mustExist(query), signal });
    const fallback = query.default ?? null;
    // Bytes and pickles cannot go through the JSON writer.
    if (sink.format === "pickle" || fallback instanceof Uint8Array) {
      for await (const batch of batches) {
        for (const text of batch) {
          checkHeldBytes(text?.byteLength ?? 0, sandbox);
          const value = text ? await runPaced(text.parse({ exact: true }), pacer) : fallback;
          await printValue(value, sink, options);
        }
      }
      return;
    }

    const writer = new JsonWriter(sink, signal);
    const printedFallback = [...printedPieces(fallback, sink, true)].join("");
    for await (const batch of batches) {
      for (const text of batch) {
        if (text) writer.print(text);
        else writer.plain(printedFallback);
      }
      await writer.flush();
    }
  });
}

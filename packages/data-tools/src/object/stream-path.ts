import { JsonWriter } from "@toolrail/codecs/json";
import type { OutputSink } from "@toolrail/core";
import { extractPath } from "@toolrail/object-path";
import type { Sandbox } from "@toolrail/validators";
import { checkHeldBytes } from "../input/check-held-bytes.ts";
import { printedText, printValue } from "../input/print-value.ts";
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
    if (input.format !== "json") {
      for await (const value of input.values) await printValue(pick(value, query), sink);
      return;
    }

    const batches = extractPath(input.source, query.path, { strict: mustExist(query), signal });
    const fallback = query.default ?? null;
    // Bytes and pickles cannot go through the JSON writer.
    if (sink.format === "pickle" || fallback instanceof Uint8Array) {
      for await (const batch of batches) {
        for (const text of batch) {
          checkHeldBytes(text?.byteLength ?? 0, sandbox);
          await printValue(text ? text.value({ exact: true }) : fallback, sink);
        }
      }
      return;
    }

    const writer = new JsonWriter(sink, signal);
    const printedFallback = printedText(fallback, sink);
    for await (const batch of batches) {
      for (const text of batch) {
        if (text) writer.print(text);
        else writer.plain(printedFallback);
      }
      await writer.flush();
    }
  });
}

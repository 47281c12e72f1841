import { type JsonText, JsonWriter, runPaced } from "@toolrail/codecs/json";
import { type OutputSink, Pacer } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { checkHeldBytes } from "../input/check-held-bytes.ts";
import { printedPieces, printValue } from "../input/print-value.ts";

interface PrintTextsOptions {
  /** What stands for a missing value. */
  fallback: unknown;
  sandbox: Sandbox;
  signal: AbortSignal;
}

/** Writes each value the way the sink asks for it, without parsing it where that can be done. */
export async function printTexts(
  batches: AsyncIterable<readonly (JsonText | undefined)[]>,
  sink: OutputSink,
  { fallback, sandbox, signal }: PrintTextsOptions,
): Promise<void> {
  // Bytes and pickles cannot go through the JSON writer.
  if (sink.format === "pickle" || fallback instanceof Uint8Array) {
    const pacer = new Pacer(signal);
    for await (const batch of batches) {
      for (const text of batch) {
        checkHeldBytes(text?.byteLength ?? 0, sandbox);
        const value = text ? await runPaced(text.parse({ exact: true }), pacer) : fallback;
        await printValue(value, sink, { pacer, allowNan: true });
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
}

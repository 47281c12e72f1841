import { runPaced } from "@toolrail/codecs/json";
import { type OutputSink, Pacer } from "@toolrail/core";
import { checkHeldBytes } from "../input/check-held-bytes.ts";
import { loadPickle } from "../input/load-pickle.ts";
import { type Content, isList, itemsOf } from "./content.ts";
import type { ActiveConversion } from "./conversion.ts";
import { holdOutput } from "./hold-output.ts";
import { writeBinary } from "./write-bytes.ts";

/** One pickle for a list, and one for each document otherwise. Each is built in memory. */
export async function writePickle(
  content: Content,
  sink: OutputSink,
  conversion: ActiveConversion,
): Promise<void> {
  const { pausableEncodePickle } = await loadPickle();
  const pacer = new Pacer(conversion.signal);
  for await (const value of valuesOf(content, conversion, pacer)) {
    await sink.write(await runPaced(pausableEncodePickle(value), pacer));
  }
}

async function* valuesOf(
  content: Content,
  conversion: ActiveConversion,
  pacer: Pacer,
): AsyncGenerator<unknown> {
  const { sandbox, signal } = conversion;
  if (content.kind === "values") return yield* content.values;
  if (content.kind === "bytes") {
    return yield await holdOutput(sandbox, (sink) => writeBinary(content, sink, conversion));
  }
  const list: unknown[] | undefined = isList(content) ? [] : undefined;
  let heldBytes = 0;
  for await (const texts of itemsOf(content, signal)) {
    for (const text of texts) {
      heldBytes = text.byteLength + (list ? heldBytes : 0);
      checkHeldBytes(heldBytes, sandbox);
      const value = await runPaced(text.parse({ exact: true }), pacer);
      if (list) list.push(value);
      else yield value;
    }
  }
  if (list) yield list;
}

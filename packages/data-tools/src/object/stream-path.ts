import { type OutputSink, Pacer, type ToolContext } from "@toolrail/core";
import { extractPath, namesManyValues } from "@toolrail/object-path";
import type { Sandbox } from "@toolrail/validators";
import { printValue } from "../input/print-value.ts";
import { jsonOfInput, withInput } from "../input/with-input.ts";
import { mustExist, type PathRequest, pick } from "./path-request.ts";
import { printTexts } from "./print-texts.ts";

/** Writes the values at a path to `sink`, as the documents arrive. */
export function streamPath(
  request: PathRequest,
  sandbox: Sandbox,
  sink: OutputSink,
  context: ToolContext,
): Promise<void> {
  const { signal } = context;
  const isMany = namesManyValues(request.path);
  return withInput(request, sandbox, context, async (input) => {
    const allowNan = input.format !== "pickle";
    if (input.format !== "json" && !isMany) {
      const options = { pacer: new Pacer(signal), allowNan };
      for await (const value of input.values) await printValue(pick(value, request), sink, options);
      return;
    }
    const json = jsonOfInput(input, true, signal);
    const batches = extractPath(json, request.path, { strict: mustExist(request), signal });
    await printTexts(batches, sink, { fallback: request.default ?? null, sandbox, signal });
  });
}

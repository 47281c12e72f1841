import { type JsonText, jsonPieces, type Pausable, runPaced } from "@toolrail/codecs/json";
import { type ByteSource, Pacer, type ToolContext, withText } from "@toolrail/core";
import { extractPath, namesManyValues } from "@toolrail/object-path";
import type { Sandbox } from "@toolrail/validators";
import { checkHeldBytes } from "../input/check-held-bytes.ts";
import { loadPickle } from "../input/load-pickle.ts";
import { jsonOfInput, withInput } from "../input/with-input.ts";
import { mustExist, type PathRequest, pick } from "./path-request.ts";

/**
 * The value at a path, with a text that keeps its digits and key order. Several documents, and a
 * path with `[]` or a slice, give an array.
 */
export function readPath(
  request: PathRequest,
  sandbox: Sandbox,
  context: ToolContext,
): Promise<unknown> {
  const { signal, notice } = context;
  const isMany = namesManyValues(request.path);
  const options = { signal, notice, maxPickleBytes: sandbox.maxReadBytes };
  return withInput(request, sandbox, options, async (input) => {
    if (input.format === "value" && !isMany) return pick(request.input, request);
    const results = new Results(sandbox);
    if (input.format === "pickle" && !isMany)
      await addFromPickles(results, input.values, request, signal);
    else await addFromJson(results, jsonOfInput(input, true, signal), request, signal);
    return results.whole(isMany);
  });
}

async function addFromJson(
  results: Results,
  source: ByteSource,
  request: PathRequest,
  signal: AbortSignal,
): Promise<void> {
  const pacer = new Pacer(signal);
  const fallback = request.default ?? null;
  const fallbackJson = await runPaced(results.textOf(fallback), pacer);

  function* add(batch: readonly (JsonText | undefined)[]): Pausable<void> {
    for (const text of batch) {
      results.reserve(text?.byteLength ?? fallbackJson.length);
      if (text) results.add(yield* text.parse(), text.toString());
      else results.add(fallback, fallbackJson);
    }
  }
  for await (const batch of extractPath(source, request.path, {
    strict: mustExist(request),
    signal,
  })) {
    await runPaced(add(batch), pacer);
  }
}

async function addFromPickles(
  results: Results,
  pickles: AsyncIterable<unknown>,
  request: PathRequest,
  signal: AbortSignal,
): Promise<void> {
  const { pausablePlainValue } = await loadPickle();
  const pacer = new Pacer(signal);
  let previousBytes = 0;
  for await (const pickle of pickles) {
    // One pickle is limited by its own size. This keeps an endless run of them from piling up.
    results.reserve(previousBytes);
    const exact = pick(pickle, request);
    const text = await runPaced(results.textOf(exact), pacer);
    const isDefault = exact === request.default;
    results.add(isDefault ? exact : await runPaced(pausablePlainValue(exact), pacer), text);
    previousBytes = text.length;
  }
}

class Results {
  readonly #sandbox: Sandbox;
  readonly #values: unknown[] = [];
  readonly #jsons: string[] = [];
  #bytes = 0;

  constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox;
  }

  reserve(bytes: number): void {
    this.#bytes += bytes;
    checkHeldBytes(this.#bytes, this.#sandbox);
  }

  add(value: unknown, json: string): void {
    this.#values.push(value);
    this.#jsons.push(json);
  }

  /** NaN and cycles have no JSON, but they are good values all the same. */
  *textOf(value: unknown): Pausable<string> {
    let text = "";
    for (const piece of jsonPieces(value, { forDisplay: true })) {
      // Shared references can expand far past the limit that the pickle itself is within.
      if (text.length > this.#sandbox.maxReadBytes) return `${text}…`;
      text += piece;
      yield;
    }
    return text;
  }

  whole(isMany: boolean): unknown {
    const isSingle = !isMany && this.#values.length === 1;
    const value = isSingle ? this.#values[0] : this.#values;
    if (typeof value === "string") return value;
    return withText(value, isSingle ? this.#jsons.join() : `[${this.#jsons.join()}]`);
  }
}

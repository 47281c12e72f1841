import { type ByteSource, toJson, withText } from "@toolrail/core";
import { extractPath } from "@toolrail/object-path";
import type { Sandbox } from "@toolrail/validators";
import { checkHeldBytes } from "../input/check-held-bytes.ts";
import { loadPickle } from "../input/load-pickle.ts";
import { withInput } from "../input/with-input.ts";
import { mustExist, pick, type Query } from "./query.ts";

/**
 * The value at a path, with a text that keeps its digits and key order. Several documents give an
 * array with one value for each.
 */
export function readPath(query: Query, sandbox: Sandbox, signal: AbortSignal): Promise<unknown> {
  return withInput(
    query,
    sandbox,
    { signal, maxPickleBytes: sandbox.maxReadBytes },
    async (input) => {
      if (input.format === "value") return pick(query.input, query);
      const results = new Results(sandbox);
      if (input.format === "json") await addFromJson(results, input.source, query, signal);
      else await addFromPickles(results, input.values, query);
      return results.whole();
    },
  );
}

async function addFromJson(
  results: Results,
  source: ByteSource,
  query: Query,
  signal: AbortSignal,
): Promise<void> {
  const fallback = query.default ?? null;
  const fallbackJson = jsonIfAny(fallback);
  for await (const batch of extractPath(source, query.path, { strict: mustExist(query), signal })) {
    for (const text of batch) {
      results.reserve(text?.byteLength ?? fallbackJson?.length ?? 1);
      if (text) results.add(text.value(), text.toString());
      else results.add(fallback, fallbackJson);
    }
  }
}

async function addFromPickles(
  results: Results,
  pickles: AsyncIterable<unknown>,
  query: Query,
): Promise<void> {
  const { plainValue } = await loadPickle();
  let previousBytes = 0;
  for await (const pickle of pickles) {
    // One pickle is limited by its own size. This keeps an endless run of them from piling up.
    results.reserve(previousBytes);
    const exact = pick(pickle, query);
    const json = jsonIfAny(exact);
    results.add(exact === query.default ? exact : plainValue(exact), json);
    previousBytes = json?.length ?? 1;
  }
}

/** NaN and cycles have no JSON, but they are good values all the same. */
function jsonIfAny(value: unknown): string | undefined {
  try {
    return toJson(value);
  } catch {
    return undefined;
  }
}

class Results {
  readonly #sandbox: Sandbox;
  readonly #values: unknown[] = [];
  readonly #jsons: (string | undefined)[] = [];
  #bytes = 0;

  constructor(sandbox: Sandbox) {
    this.#sandbox = sandbox;
  }

  reserve(bytes: number): void {
    this.#bytes += bytes;
    checkHeldBytes(this.#bytes, this.#sandbox);
  }

  add(value: unknown, json: string | undefined): void {
    this.#values.push(value);
    this.#jsons.push(json);
  }

  whole(): unknown {
    const isSingle = this.#values.length === 1;
    const value = isSingle ? this.#values[0] : this.#values;
    if (typeof value === "string" || this.#jsons.includes(undefined)) return value;
    return withText(value, isSingle ? this.#jsons.join() : `[${this.#jsons.join()}]`);
  }
}

import { type JsonText, runPaced } from "@toolrail/codecs/json";
import { type OutputSink, Pacer, type ToolContext, toJson } from "@toolrail/core";
import { queryJson } from "@toolrail/object-path";
import type { Sandbox } from "@toolrail/validators";
import { checkHeldBytes } from "../input/check-held-bytes.ts";
import {
  type DataArguments,
  type InputOptions,
  jsonOfInput,
  withInput,
} from "../input/with-input.ts";
import { printTexts } from "./print-texts.ts";

export interface QueryPage {
  /** With `paths`, each is `{ path, value }`. */
  values: unknown[];
  /** More values follow these. */
  truncated: boolean;
}

interface QueryRequest extends DataArguments {
  query: string;
  slurp: boolean;
  paths: boolean;
  offset: number;
  limit: number;
}

/** The JSON of a page's values as it was written: a number in `values` has lost the 0 of 1.10. */
const writtenJson = new WeakMap<QueryPage, string[]>();

/** A page ends early where it would hold more than `maxReadBytes`. */
export async function readQuery(
  request: QueryRequest,
  sandbox: Sandbox,
  { signal, notice }: ToolContext,
): Promise<QueryPage> {
  const page: QueryPage = { values: [], truncated: false };
  const jsons: string[] = [];
  const pacer = new Pacer(signal);
  const options = { signal, notice, maxPickleBytes: sandbox.maxReadBytes };
  let bytes = 0;
  await withResults({ ...request, limit: request.limit + 1 }, sandbox, options, async (batches) => {
    for await (const batch of batches) {
      for (const text of batch) {
        bytes += text.byteLength;
        if (jsons.length === 0) checkHeldBytes(bytes, sandbox);
        page.truncated = jsons.length === request.limit || bytes > sandbox.maxReadBytes;
        if (page.truncated) return;
        jsons.push(text.toString());
        page.values.push(await runPaced(text.parse(), pacer));
      }
    }
  });
  writtenJson.set(page, jsons);
  return page;
}

export function streamQuery(
  request: QueryRequest,
  sandbox: Sandbox,
  sink: OutputSink,
  context: ToolContext,
): Promise<void> {
  return withResults(request, sandbox, context, (batches) =>
    printTexts(batches, sink, { fallback: null, sandbox, signal: context.signal }),
  );
}

export function jsonLinesOfPage(page: QueryPage): string[] {
  return writtenJson.get(page) ?? page.values.map((value) => toJson(value));
}

function withResults(
  request: QueryRequest,
  sandbox: Sandbox,
  options: InputOptions,
  use: (batches: AsyncIterable<JsonText[]>) => Promise<void>,
): Promise<void> {
  const { signal, notice: onNotice } = options;
  return withInput(request, sandbox, options, (input) => {
    const { query, paths, slurp } = request;
    const json = jsonOfInput(input, true, signal);
    return use(sliced(queryJson(json, query, { paths, slurp, onNotice, signal }), request));
  });
}

async function* sliced(
  batches: AsyncIterable<JsonText[]>,
  { offset, limit }: QueryRequest,
): AsyncGenerator<JsonText[]> {
  let seen = 0;
  for await (const batch of batches) {
    yield batch.slice(Math.max(0, offset - seen), limit - (seen - offset));
    seen += batch.length;
    if (seen - offset >= limit) return;
  }
}

import type { JsonText } from "@toolrail/codecs/json";
import { type ByteSource, type OptionNames, refuseUnknownOptions } from "@toolrail/core";
import type { QuerySummary } from "./query/run-query.ts";

export interface QueryOptions {
  /** Gives `{"path":"$['a'][0]","value":…}` in place of each value. */
  paths?: boolean | undefined;
  /** Makes `$` an array of all documents, instead of each in turn. */
  slurp?: boolean | undefined;
  /** Hears of a valid query that is probably not what was meant. */
  onNotice?: ((text: string) => void) | undefined;
  signal?: AbortSignal | undefined;
}

const OPTIONS: OptionNames<QueryOptions> = {
  paths: true,
  slurp: true,
  onNotice: true,
  signal: true,
};

/**
 * ```ts
 * for await (const batch of queryJson(createReadStream("shop.json"), "$.items[?@.price > 10].name")) {
 *   for (const text of batch) console.log(text.value());
 * }
 * ```
 * What a JSONPath query (RFC 9535) finds in each document of JSON of any size, in flat memory. A
 * value comes once its whole document has proved valid, and lasts until the next batch.
 */
export async function* queryJson(
  source: ByteSource,
  query: string,
  options: QueryOptions = {},
): AsyncGenerator<JsonText[], void> {
  refuseUnknownOptions("queryJson", options, OPTIONS);
  const { paths = false, slurp = false, onNotice, signal } = options;
  const { asOneArray, CompiledQuery, parseQuery, runQuery } = await import("./query/index.ts");
  const segments = parseQuery(query);
  const { evaluate, rootPasses, patterns, patternsUsed } = new CompiledQuery(segments, paths);
  if (patternsUsed.length > 0) await patterns.load();
  for (const pattern of patternsUsed) {
    if (typeof pattern !== "string" || patterns.isValid(pattern)) continue;
    onNotice?.(
      `The pattern ${JSON.stringify(pattern)} matches nothing, as it is no I-Regexp (RFC 9485). That has no \\d, \\w, \\s, flags, (?…) or lazy repeats: write classes such as [0-9] or [Aa].`,
    );
  }
  const json = slurp ? asOneArray(source, signal) : source;
  const batches = runQuery(json, evaluate, rootPasses, signal);
  const { documents, hasFound } = yield* batches as AsyncGenerator<JsonText[], QuerySummary>;
  const [first] = segments;
  const expectsList = first?.isDescendant === false && first.selectors[0]?.type !== "name";
  if (documents > 1 && expectsList && !hasFound) {
    onNotice?.(
      `Nothing matches inside any of the ${documents} documents. To choose among the documents themselves, set \`slurp\`.`,
    );
  }
}

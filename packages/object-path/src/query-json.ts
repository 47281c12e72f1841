import type { JsonText } from "@toolrail/codecs/json";
import { type ByteSource, type OptionNames, refuseUnknownOptions } from "@toolrail/core";

export interface QueryOptions {
  /** Gives `{"path":"$['a'][0]","value":…}` in place of each value. */
  paths?: boolean | undefined;
  /** Hears of a valid query that is probably not what was meant. */
  onNotice?: ((text: string) => void) | undefined;
  signal?: AbortSignal | undefined;
}

const OPTIONS: OptionNames<QueryOptions> = { paths: true, onNotice: true, signal: true };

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
  const { paths = false, onNotice, signal } = options;
  const { CompiledQuery, parseQuery, runQuery } = await import("./query/index.ts");
  const { evaluate, rootPasses, patterns, patternsUsed } = new CompiledQuery(
    parseQuery(query),
    paths,
  );
  if (patternsUsed.length > 0) await patterns.load();
  for (const pattern of patternsUsed) {
    if (typeof pattern !== "string" || patterns.isValid(pattern)) continue;
    onNotice?.(
      `The pattern ${JSON.stringify(pattern)} matches nothing, as it is no I-Regexp (RFC 9485). That has no \\d, \\w, \\s, flags, (?…) or lazy repeats: write classes such as [0-9] or [Aa].`,
    );
  }
  yield* runQuery(source, evaluate, rootPasses, signal) as AsyncGenerator<JsonText[], void>;
}

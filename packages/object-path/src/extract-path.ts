import { type JsonText, SHORT_INPUT_BYTES } from "@toolrail/codecs/json";
import { type ByteSource, type OptionNames, refuseUnknownOptions } from "@toolrail/core";
import { namesManyValues, type Path, parsePattern } from "./path/parse-path.ts";
import { type Outcome, PathFollower, type Route, SecondPass } from "./path/path-follower.ts";
import { stepsOf } from "./path/path-steps.ts";

export interface ExtractOptions {
  /** When false, a document that lacks the path gives `undefined` instead of an error. */
  strict?: boolean | undefined;
  signal?: AbortSignal | undefined;
}

const OPTIONS: OptionNames<ExtractOptions> = { strict: true, signal: true };

type Batch = (JsonText | undefined)[];

/**
 * ```ts
 * for await (const batch of extractPath(createReadStream("events.jsonl"), ".user.id")) {
 *   for (const text of batch) console.log(text?.value());
 * }
 * ```
 * The value at `path` in each document of JSON, JSON Lines or concatenated JSON of any size, in flat
 * memory. A value comes once its whole document has proved valid, and lasts until the next batch.
 * A path with `[]` or a slice gives any number of values for each document.
 */
export function extractPath(
  source: ByteSource,
  path: Path,
  options: ExtractOptions = {},
): AsyncGenerator<Batch, void> {
  refuseUnknownOptions("extractPath", options, OPTIONS);
  const { strict = true, signal } = options;
  if (typeof path === "string" && namesManyValues(path))
    return followPattern(source, path, strict, signal);
  return follow(source, { steps: stepsOf(path), strict }, signal);
}

async function* followPattern(
  source: ByteSource,
  pattern: string,
  strict: boolean,
  signal: AbortSignal | undefined,
): AsyncGenerator<Batch, void> {
  const { compilePattern, runQuery } = await import("./query/index.ts");
  yield* runQuery(source, compilePattern(parsePattern(pattern), strict), [], signal);
}

async function* follow(
  source: ByteSource,
  route: Route,
  signal: AbortSignal | undefined,
): AsyncGenerator<Batch, void> {
  for await (const outcomes of new PathFollower(route).read(source, signal)) {
    const batch: Batch = [];
    try {
      for (let outcome of outcomes) {
        while (outcome instanceof SecondPass && outcome.array.byteLength <= SHORT_INPUT_BYTES) {
          outcome = passAtOnce(outcome);
        }
        // A long array began in an earlier chunk, so it is the first outcome of this one.
        if (outcome instanceof SecondPass)
          yield* follow(streamOf(outcome.array), outcome.route, signal);
        else batch.push(outcome);
      }
    } finally {
      // Also after a missing path: the documents before it count.
      if (batch.length > 0) yield batch;
    }
  }
}

function passAtOnce({ array, route }: SecondPass): Outcome {
  return new PathFollower(route).readShort(array.bytes())[0];
}

async function* streamOf(text: JsonText): AsyncGenerator<Buffer, void> {
  yield* text.chunks();
}

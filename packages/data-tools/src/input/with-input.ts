import { type ByteSource, isByteStream, peekBytes, ToolError } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import type { InputArguments } from "./input-arguments.ts";
import { loadPickle } from "./load-pickle.ts";
import { withSource } from "./with-source.ts";

const PICKLE_START = 0x80;

export type Input =
  /** JSON, JSON Lines or concatenated JSON, not yet read. */
  | { format: "json"; source: ByteSource }
  /** Each pickle's value in its `exact` form, which `plainValue` makes ordinary. */
  | { format: "pickle"; values: AsyncIterable<unknown> }
  /** The one value that was given as it is. */
  | { format: "value"; values: Iterable<unknown> };

export interface InputOptions {
  signal?: AbortSignal | undefined;
  /** A pickle is held in memory. Default: the pickle reader's own limit. */
  maxPickleBytes?: number | undefined;
}

/** Like `withSource`, but tells JSON from pickle. A string is always JSON. */
export function withInput<Result>(
  args: InputArguments,
  sandbox: Sandbox,
  { signal, maxPickleBytes: maxBytes }: InputOptions,
  use: (input: Input) => Promise<Result>,
): Promise<Result> {
  return withSource(args, sandbox, async (source) => {
    if ("value" in source) return use({ format: "value", values: [source.value] });
    if (typeof source.bytes === "string") return use({ format: "json", source: source.bytes });

    const { head, chunks } = await peekBytes(source.bytes, 1, signal);
    const bytes = isByteStream(source.bytes) ? chunks : head;
    if (head[0] === PICKLE_START) {
      const values = (await loadPickle()).readPickles(bytes, { exact: true, maxBytes, signal });
      return use({ format: "pickle", values });
    }
    try {
      return await use({ format: "json", source: bytes });
    } catch (error) {
      if (!ToolError.isInstance(error) || error.code !== "INVALID_JSON") throw error;
      const { isOldPickle, oldPickleError } = await loadPickle();
      throw isOldPickle(head) ? oldPickleError() : error;
    }
  });
}

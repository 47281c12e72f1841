import { type ConfigFormat, configFormatOf } from "@toolrail/codecs/config";
import {
  type ByteSource,
  isByteStream,
  peekBytes,
  type ToolContext,
  ToolError,
} from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import type { InputArguments } from "./input-arguments.ts";
import { loadPickle } from "./load-pickle.ts";
import { withSource } from "./with-source.ts";
import { jsonLinesOf } from "./write-chunks.ts";

const PICKLE_START = 0x80;
/** Enough for the comments that a config file may start with. */
const HEAD_BYTES = 16 * 1024;

export type Input =
  /** JSON, JSON Lines or concatenated JSON, not yet read. YAML and TOML have been turned into it. */
  | { format: "json"; source: ByteSource; from: ConfigFormat }
  /** Each pickle's value in its `exact` form, which `plainValue` makes ordinary. */
  | { format: "pickle"; values: AsyncIterable<unknown> }
  /** The one value that was given as it is. */
  | { format: "value"; values: Iterable<unknown> };

export interface DataArguments extends InputArguments {
  from?: ConfigFormat | undefined;
}

export interface InputOptions extends Pick<ToolContext, "signal" | "notice"> {
  /** A pickle is held in memory. Default: the pickle reader's own limit. */
  maxPickleBytes?: number | undefined;
}

type Use<Result> = (input: Input) => Promise<Result>;

/** Like `withSource`, but finds the format. Only a file is taken for YAML or TOML without `from`. */
export function withInput<Result>(
  args: DataArguments,
  sandbox: Sandbox,
  options: InputOptions,
  use: Use<Result>,
): Promise<Result> {
  return withSource(args, sandbox, (source) =>
    "value" in source
      ? use({ format: "value", values: [source.value] })
      : withBytes(source.bytes, args, sandbox, options, use),
  );
}

/** For a source that is already open. */
export async function withBytes<Result>(
  source: ByteSource,
  { file, from: named }: DataArguments,
  sandbox: Sandbox,
  options: InputOptions,
  use: Use<Result>,
): Promise<Result> {
  const { signal, notice, maxPickleBytes: maxBytes } = options;
  const { head, chunks } = await peekBytes(source, file === undefined ? 1 : HEAD_BYTES, signal);
  const bytes = isByteStream(source) ? chunks : head;
  if (head[0] === PICKLE_START) {
    const values = (await loadPickle()).readPickles(bytes, { exact: true, maxBytes, signal });
    return use({ format: "pickle", values });
  }
  const from =
    named ?? (file ? configFormatOf(file, head.toString("utf8", 0, HEAD_BYTES)) : "json");
  if (from !== "json") {
    const { configJson } = await import("./config-json.ts");
    const json = await configJson(bytes, from, sandbox.maxReadBytes, { signal, notice, file });
    return use({ format: "json", source: json, from });
  }
  try {
    return await use({ format: "json", source: bytes, from });
  } catch (error) {
    if (!ToolError.isInstance(error) || error.code !== "INVALID_JSON") throw error;
    const { isOldPickle, oldPickleError } = await loadPickle();
    throw isOldPickle(head) ? oldPickleError() : error;
  }
}

/** Any input as JSON, for what works only on that. */
export function jsonOfInput(input: Input, allowNan: boolean, signal: AbortSignal): ByteSource {
  return input.format === "json" ? input.source : jsonLinesOf(input.values, allowNan, signal);
}

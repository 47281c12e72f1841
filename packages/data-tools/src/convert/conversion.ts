import type { TextEncoding } from "@toolrail/codecs/text";
import type { ByteSource } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import type { CsvOptions } from "../csv/csv-arguments.ts";
import type { InputArguments } from "../input/input-arguments.ts";

export const FORMAT_NAMES = [
  "json",
  "jsonl",
  "yaml",
  "toml",
  "pickle",
  "csv",
  "tsv",
  "base64",
  "text",
  "binary",
] as const;

export type FormatName = (typeof FORMAT_NAMES)[number];

export interface Conversion extends InputArguments, CsvOptions {
  /** Without it, `withInput` tells JSON, YAML, TOML and pickle apart. */
  from?: FormatName | undefined;
  to: FormatName;
  escapeFormulas?: boolean | undefined;
  /** What else to try when the input turns out not to be JSON. */
  unlessJson?: string;
}

/** One conversion under way. */
export interface ActiveConversion extends Conversion {
  sandbox: Sandbox;
  signal: AbortSignal;
  notice(text: string): void;
  /** Gives the input again from its start, where it is a file. */
  reread?: (() => ByteSource) | undefined;
  onEncoding?: (encoding: TextEncoding) => void;
  /** Default: the pickle reader's own limit. */
  maxPickleBytes?: number;
}

import { type ConfigFormat, readConfig } from "@toolrail/codecs/config";
import type { TextEncoding } from "@toolrail/codecs/text";
import { type ByteSource, collectBytes, type ToolContext, ToolError } from "@toolrail/core";
import { readText } from "./read-text.ts";

interface ConfigOptions extends Pick<ToolContext, "signal" | "notice"> {
  file?: string | undefined;
  encoding?: string | undefined;
}

/** YAML or TOML as JSON text. Their parsers need the whole input, so it has a limit. */
export async function configJson(
  source: ByteSource,
  format: ConfigFormat,
  maxBytes: number,
  { signal, notice, file, encoding }: ConfigOptions,
): Promise<string> {
  const name = format.toUpperCase();
  const onEncoding = (found: TextEncoding): void => {
    if (found.guessed) notice(`The ${name} is not UTF-8, and was read as ${found.name}, a guess.`);
  };
  const pieces = readText(source, { signal, encoding, onEncoding });
  const bytes = await collectBytes(pieces, {
    maxBytes,
    tooLarge: () => tooLarge(name, maxBytes),
    signal,
  });
  // An empty config file is valid, but an empty pipe is what a failed stage leaves.
  if (bytes.length === 0 && file === undefined) throw empty(name);
  const result = await readConfig(bytes.toString(), format, signal);
  if (result.notice) notice(result.notice);
  return result.json;
}

function tooLarge(name: string, maxBytes: number): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The ${name} is over ${maxBytes} bytes, the most that is read into memory.`,
    suggestion: "Split it, or raise `maxReadBytes`.",
  });
}

function empty(name: string): ToolError {
  return new ToolError({
    code: `INVALID_${name}`,
    message: `There is no ${name}: the input is empty.`,
    suggestion: "In a pipe, check whether the stage before this one failed.",
  });
}

import { type ConfigFormat, readConfig } from "@toolrail/codecs/config";
import type { TextEncoding } from "@toolrail/codecs/text";
import { type ByteSource, collectBytes, type ToolContext, ToolError } from "@toolrail/core";
import { readText } from "./read-text.ts";

/** YAML or TOML as JSON text. Their parsers need the whole input, so it has a limit. */
export async function configJson(
  source: ByteSource,
  format: ConfigFormat,
  maxBytes: number,
  {
    signal,
    notice,
    encoding,
  }: Pick<ToolContext, "signal" | "notice"> & { encoding?: string | undefined },
): Promise<string> {
  const tooLarge = (): ToolError =>
    new ToolError({
      code: "LIMIT_EXCEEDED",
      message: `The ${format.toUpperCase()} is over ${maxBytes} bytes, the most that is read into memory.`,
      suggestion: "Split it, or raise `maxReadBytes`.",
    });
  const onEncoding = ({ name, guessed }: TextEncoding): void => {
    if (guessed) notice(`This is not UTF-8, and was read as ${name}, a guess.`);
  };
  const pieces = readText(source, { signal, encoding, onEncoding });
  const text = (await collectBytes(pieces, { maxBytes, tooLarge, signal })).toString();
  const result = await readConfig(text, format, signal);
  if (result.notice) notice(result.notice);
  return result.json;
}

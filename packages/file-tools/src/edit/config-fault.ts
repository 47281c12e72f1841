import { readConfig } from "@toolrail/codecs/config";
import { decodeText } from "@toolrail/codecs/text";
import { ToolError } from "@toolrail/core";

/** Describes the first fault in YAML or TOML, if it has one. */
export async function configFault(
  content: readonly Buffer[],
  format: "yaml" | "toml",
  signal: AbortSignal,
): Promise<string | undefined> {
  try {
    await readConfig((await decodeText(Buffer.concat(content))).text, format, signal);
  } catch (error) {
    signal.throwIfAborted();
    if (!ToolError.isInstance(error)) throw error;
    // Past a limit of the parser's, nothing is known.
    if (error.code !== "LIMIT_EXCEEDED") return error.message;
  }
  return undefined;
}

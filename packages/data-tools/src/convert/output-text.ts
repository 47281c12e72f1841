import { isUtf8 } from "node:buffer";
import { toBuffer } from "@toolrail/core";
import { isBinary } from "@toolrail/validators";

/** A key or a hash is worth showing. Nobody can read more base64 than that. */
const MAX_SHOWN_BYTES = 1024;

/** How a conversion's output reads: text as it is, and binary data as a few facts about it. */
export function outputText(output: string | Uint8Array): string {
  if (typeof output === "string") return output;
  const bytes = toBuffer(output);
  if (isUtf8(bytes) && !isBinary(bytes)) return bytes.toString();
  const facts = `${bytes.length} bytes of binary data, starting with hex ${bytes.toString("hex", 0, 16)}.`;
  return bytes.length <= MAX_SHOWN_BYTES
    ? `${facts} As base64:\n${bytes.toString("base64")}`
    : `${facts} To save bytes, give their base64 to write_file with \`fromBase64\`.`;
}

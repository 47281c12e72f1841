import { declaredEncoding } from "@toolrail/codecs/text";
import { isBinary } from "@toolrail/validators";
import { SAMPLE_BYTES, type WriteTarget } from "./write-target.ts";

const CR = 0x0d;
const BARE_LF = /(?<!\r)\n/;

/** Whether `text` would put LF where the file that it replaces has CRLF. */
export async function losesCrlf(target: WriteTarget, text: string): Promise<boolean> {
  const { old, append, change } = target;
  if (!old || append || !target.head.includes(CR) || !BARE_LF.test(text)) return false;
  const lines = (await decodeEndings(target, target.head)).split("\n").slice(0, -1);
  if (lines.filter((line) => line.endsWith("\r")).length * 2 <= lines.length) return false;
  if (!text.includes("\r\n")) return true;
  // Both kinds may be the file's own, as in a CSV file with line breaks inside its cells.
  const limit = Math.max(SAMPLE_BYTES, change.operation.sandbox.maxReadBytes);
  return old.size <= limit && !BARE_LF.test(await decodeEndings(target, target.readStart(limit)));
}

/** Only UTF-16 and UTF-32 store line endings in a way of their own. */
async function decodeEndings({ encoding }: WriteTarget, bytes: Buffer): Promise<string> {
  const declared = await declaredEncoding(bytes, isBinary(bytes) ? encoding : undefined);
  return declared ? declared.decode(bytes) : bytes.toString("latin1");
}

import { promisify } from "node:util";
import { deflate } from "node:zlib";
import type { Operation } from "../store/operation.ts";

/** Git's base 85, which differs from Ascii85. */
const DIGITS =
  "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
const LINE_BYTES = 52;

/** As `git diff --binary` writes it: the new content and then the old, each whole and deflated. */
export async function binaryPatch(
  operation: Operation,
  before: Buffer,
  after: Buffer,
): Promise<string> {
  return `GIT binary patch\n${await literal(operation, after)}${await literal(operation, before)}`;
}

async function literal(operation: Operation, bytes: Buffer): Promise<string> {
  const packed = await promisify(deflate)(bytes);
  let text = `literal ${bytes.length}\n`;
  for (let start = 0; start < packed.length; start += LINE_BYTES) {
    text += encodeLine(packed.subarray(start, start + LINE_BYTES));
    await operation.pace();
  }
  return `${text}\n`;
}

/** A letter for the count of bytes, from A for 1 to z for 52, and five digits for each four. */
function encodeLine(bytes: Buffer): string {
  const padded = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
  const characters = [DIGITS[9 + bytes.length]];
  for (let at = 0; at < padded.length; at += 4) {
    const value = padded.readUInt32BE(at);
    for (let power = 4; power >= 0; power--) {
      characters.push(DIGITS[Math.floor(value / 85 ** power) % 85]);
    }
  }
  return `${characters.join("")}\n`;
}

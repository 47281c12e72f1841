import { isUtf8 } from "node:buffer";
import { toBuffer } from "@toolrail/core";
import { FileToolError } from "../errors/file-errors.ts";

/** How much of a file's start `isBinary` looks at. */
export const BINARY_SAMPLE_BYTES = 8192;

const BOM = 0xfeff;
// biome-ignore lint/suspicious/noControlCharactersInRegex: all but bell to carriage return, DOS's end of file, and escape.
const RARE_CONTROLS = /[\x01-\x06\x0e-\x19\x1c-\x1f]/g;
/** Compressed or encrypted data has about 9 in 100. */
const MAX_CONTROL_SHARE = 0.02;

/**
 * ```ts
 * isBinary(file.read(0, BINARY_SAMPLE_BYTES));
 * ```
 * Whether content has a NUL character near its start. Data too short to be sure of one is known by
 * being neither UTF-8 nor free of control codes. UTF-16 and UTF-32 are text when they begin with a
 * byte order mark.
 */
export function isBinary(content: Uint8Array): boolean {
  const head = toBuffer(content).subarray(0, BINARY_SAMPLE_BYTES);
  const width = characterWidth(head);
  if (width === 1) return head.includes(0) || (!isUtf8(head) && isScrambled(head));
  for (let at = 0; at + width <= head.length; at += width) {
    if (head.readUIntLE(at, width) === 0) return true;
  }
  return false;
}

/** The error for binary content where text is needed. */
export function binaryFileError(path: string, size: number, suggestion: string): FileToolError {
  return new FileToolError({
    code: "BINARY_FILE",
    message: `${path} is binary (${size} bytes), not text.`,
    suggestion,
    path,
  });
}

function characterWidth(head: Buffer): number {
  if (head.length < 2) return 1;
  if (head.length >= 4 && (head.readUInt32LE() === BOM || head.readUInt32BE() === BOM)) return 4;
  return head.readUInt16LE() === BOM || head.readUInt16BE() === BOM ? 2 : 1;
}

function isScrambled(head: Buffer): boolean {
  // A full sample may merely end inside a character.
  const isCutUtf8 =
    head.length === BINARY_SAMPLE_BYTES && [1, 2, 3].some((cut) => isUtf8(head.subarray(0, -cut)));
  const controls = head.toString("latin1").match(RARE_CONTROLS)?.length ?? 0;
  return !isCutUtf8 && controls > head.length * MAX_CONTROL_SHARE;
}

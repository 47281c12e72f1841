import { toBuffer } from "@toolrail/core";
import { FileToolError } from "../errors/file-errors.ts";

/** How much of a file's start `isBinary` looks at. */
export const BINARY_SAMPLE_BYTES = 8192;

/**
 * ```ts
 * isBinary(file.read(0, BINARY_SAMPLE_BYTES));
 * ```
 * Whether content has a NUL character near its start, which is git's rule too. UTF-16 and UTF-32
 * are text when they begin with a byte order mark.
 */
export function isBinary(content: Uint8Array): boolean {
  const head = toBuffer(content).subarray(0, BINARY_SAMPLE_BYTES);
  if (!head.includes(0)) return false;
  const width = characterWidth(head);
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
  const start = head.toString("hex", 0, 4);
  if (start === "fffe0000" || start === "0000feff") return 4;
  return start.startsWith("fffe") || start.startsWith("feff") ? 2 : 1;
}

import { isUtf8 } from "node:buffer";
import { declaredEncoding } from "@toolrail/codecs/text";
import { type ByteSource, collectBytes } from "@toolrail/core";
import { FileSizeError } from "@toolrail/validators";
import type { FilePatch } from "./file-patch.ts";

/** What `Buffer` calls latin1. As an `encoding`, that name means Windows-1252, which has gaps. */
export const BYTE_FOR_BYTE = "cp28591";

interface PatchText {
  readonly text: string;
  /** It is in `BYTE_FOR_BYTE`, and so must the files be. */
  readonly isRaw: boolean;
}

/**
 * A diff holds each file's own bytes, so one that is not UTF-8 may have several encodings in it.
 * A guess at one would garble the others.
 */
export async function readPatch(
  source: ByteSource,
  encoding: string | undefined,
  maxWriteBytes: number,
  signal: AbortSignal,
): Promise<PatchText> {
  // A patch that replaces a file of the largest size holds it twice, and a mark on each line.
  const limit = 4 * maxWriteBytes;
  const suggestion = "Split it into several patches, or raise `maxWriteBytes`.";
  const tooLarge = (): Error => new FileSizeError({ path: "The patch", limit, suggestion });
  if (typeof source === "string") {
    if (source.length > limit) throw tooLarge();
    return { text: source, isRaw: false };
  }
  const bytes = await collectBytes(source, { maxBytes: limit, tooLarge, signal });
  if (isUtf8(bytes)) return { text: bytes.toString(), isRaw: false };
  const declared = await (declaredEncoding(bytes, undefined) ?? declaredEncoding(bytes, encoding));
  return declared
    ? { text: declared.decode(bytes.subarray(declared.bom.length)), isRaw: false }
    : { text: bytes.toString("latin1"), isRaw: true };
}

/** In a raw patch, the names of files are still UTF-8. */
export function withDecodedPaths(patch: FilePatch): FilePatch {
  const { paths, destination } = patch;
  return {
    ...patch,
    paths: paths.map(decodePath),
    destination: destination && decodePath(destination),
  };
}

/** One that git quoted has been decoded already. */
function decodePath(path: string): string {
  const bytes = Buffer.from(path, "latin1");
  return isUtf8(bytes) && bytes.toString("latin1") === path ? bytes.toString() : path;
}

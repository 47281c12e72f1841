import { lazy } from "@toolrail/core";
import type { FileTypeResult } from "file-type";

const loadFileType = lazy(() => import("file-type"));

/** The format that a file's first bytes announce. */
export async function fileTypeOf(head: Buffer): Promise<FileTypeResult | undefined> {
  // It throws on some files that are cut off.
  return (await loadFileType()).fileTypeFromBuffer(head).catch(() => undefined);
}

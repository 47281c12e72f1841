import { contentHash } from "@toolrail/workspace/tools";
import { type FileContent, tooLargeToRead, wholeWithin } from "./file-content.ts";
import { isRanged, type ReadRange, type ReadResult } from "./read-result.ts";

/** A file's bytes, or those of them that `request` names. */
export function readBytes(
  file: FileContent,
  request: ReadRange & { base64Encode: boolean },
  maxBytes: number,
): ReadResult {
  const { size } = file.stats;
  const whole = wholeWithin(file, maxBytes);
  if (!whole && !isRanged(request)) throw tooLargeToRead(file, maxBytes, "offset");
  const [start, end] = byteRange(request, size);
  const bytes =
    whole && end - start === size ? whole : file.read(start, Math.min(end - start, maxBytes));

  const result: ReadResult = {
    path: file.path,
    content: request.base64Encode ? bytes.toString("base64") : bytes,
    encoding: request.base64Encode ? "base64" : "binary",
    size,
    offset: start,
  };
  if (whole) result.hash = contentHash(whole);
  if (start + bytes.length < size) result.next = { offset: start + bytes.length };
  return result;
}

export function byteRange(
  { offset = 0, limit, tail }: ReadRange,
  size: number,
): [start: number, end: number] {
  const start = tail ? Math.max(0, size - tail) : Math.min(offset, size);
  return [start, Math.min(size, start + (limit ?? size))];
}

import type { OpenFile } from "@toolrail/validators";

const END = { signature: "PK\x05\x06", bytes: 22 };
const ZIP64_END = { signature: "PK\x06\x06", bytes: 56 };
const ZIP64_LOCATOR = { signature: "PK\x06\x07", bytes: 20 };
const DIRECTORY_SIGNATURE = "PK\x01\x02";
const MAX_COMMENT_BYTES = 0xffff;

/**
 * The byte that a zip's offsets count from, or undefined if the file does not end as a zip does. It
 * is 0 unless data was put before the zip, as in a self-extractor, without adjusting them.
 */
export function zipStart(file: OpenFile): number | undefined {
  const tailStart = Math.max(0, file.stats.size - END.bytes - MAX_COMMENT_BYTES);
  const tail = file.read(tailStart, END.bytes + MAX_COMMENT_BYTES);
  if (tail.length < END.bytes) return undefined;
  const at = tail.lastIndexOf(END.signature, tail.length - END.bytes);
  if (at < 0 || at + END.bytes + tail.readUInt16LE(at + 20) !== tail.length) return undefined;

  const holds = (position: number, signature: string): boolean =>
    position >= 0 && file.read(position, signature.length).toString("latin1") === signature;
  // Where a record really is, less where the zip says that it is.
  const startFrom = (actual: number, stated: number, signature: string): number =>
    actual > stated && holds(actual, signature) ? actual - stated : 0;

  const end = tailStart + at;
  const locator = end - ZIP64_LOCATOR.bytes;
  if (holds(locator, ZIP64_LOCATOR.signature)) {
    const stated = Number(file.read(locator + 8, 8).readBigUInt64LE());
    return startFrom(locator - ZIP64_END.bytes, stated, ZIP64_END.signature);
  }
  return startFrom(
    end - tail.readUInt32LE(at + 12),
    tail.readUInt32LE(at + 16),
    DIRECTORY_SIGNATURE,
  );
}

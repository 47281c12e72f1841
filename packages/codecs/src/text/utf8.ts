import { isUtf8 } from "node:buffer";

/** What bytes that are not valid are read as. */
export const REPLACEMENT = "\uFFFD";

/** Whether valid characters of several bytes outnumber invalid bytes, if there are any. */
export function isMostlyUtf8(bytes: Buffer): boolean {
  if (isUtf8(bytes)) return true;
  let balance = 0;
  for (let at = 0; at < bytes.length; at++) {
    if ((bytes[at] as number) < 0x80) continue;
    const length = sequenceLength(bytes[at] as number);
    const goesOn = length > 1 && ((bytes[at + 1] ?? 0) & 0xc0) === 0x80;
    const isValid = goesOn && isUtf8(bytes.subarray(at, at + length));
    balance += isValid ? 1 : -1;
    if (isValid) at += length - 1;
  }
  return balance > 0;
}

/** The bytes behind each U+FFFD in the text of `bytes`, which are one to three. */
export function replacedBytes(bytes: Buffer): Buffer[] {
  let at = 0;
  return bytes
    .toString()
    .split(REPLACEMENT)
    .slice(0, -1)
    .map((before) => {
      at += Buffer.byteLength(before);
      let replaced = bytes.subarray(at, at + 3);
      while (replaced.toString() !== REPLACEMENT) replaced = replaced.subarray(0, -1);
      at += replaced.length;
      return replaced;
    });
}

/** Valid UTF-8, though it may stop inside a character. */
export function isUtf8Start(bytes: Buffer): boolean {
  return isUtf8(bytes.subarray(0, finishedLength(bytes)));
}

/** The length of `bytes` without a last character that is cut short. */
export function finishedLength(bytes: Buffer): number {
  for (let at = Math.max(0, bytes.length - 3); at < bytes.length; at++) {
    if (at + sequenceLength(bytes[at] as number) > bytes.length) return at;
  }
  return bytes.length;
}

function sequenceLength(first: number): number {
  if (first < 0xc0) return 1;
  if (first < 0xe0) return 2;
  return first < 0xf0 ? 3 : 4;
}

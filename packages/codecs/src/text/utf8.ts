import { isUtf8 } from "node:buffer";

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

import type { Span } from "./block-text.ts";

/** Stretches of this length are compared natively. */
const STRIDE = 1024;

export interface Replacement extends Span {
  readonly text: string;
}

/**
 * What turns `old` into `text`, without what both have at either end, and never with half of a
 * surrogate pair. `offset` is where `old` starts.
 */
export function narrow(old: string, text: string, offset = 0): Replacement {
  let head = commonPrefix(old, text);
  if (head > 0 && isLowSurrogate(text.charCodeAt(head))) head--;
  let tail = commonSuffix(old.slice(head), text.slice(head));
  if (isLowSurrogate(text.charCodeAt(text.length - tail))) tail--;
  const end = offset + old.length - tail;
  return { start: offset + head, end, text: text.slice(head, text.length - tail) };
}

export function commonPrefix(left: string, right: string): number {
  const limit = Math.min(left.length, right.length);
  let at = 0;
  while (at + STRIDE <= limit && left.slice(at, at + STRIDE) === right.slice(at, at + STRIDE)) {
    at += STRIDE;
  }
  while (at < limit && left[at] === right[at]) at++;
  return at;
}

function commonSuffix(left: string, right: string): number {
  const limit = Math.min(left.length, right.length);
  let count = 0;
  const stretch = (text: string): string => text.slice(-count - STRIDE, text.length - count);
  while (count + STRIDE <= limit && stretch(left) === stretch(right)) count += STRIDE;
  while (count < limit && left[left.length - count - 1] === right[right.length - count - 1])
    count++;
  return count;
}

function isLowSurrogate(unit: number): boolean {
  return (unit & 0xfc00) === 0xdc00;
}

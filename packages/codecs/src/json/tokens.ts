import { Byte, ESCAPED_BYTE, hexValue } from "./byte.ts";

// Each function takes the position where a token starts and gives the one after it, or `~position`
// for the first byte that does not fit. None checks bounds: the scanner puts a NUL after its bytes,
// which fits no token.

/** Skips to the next quote, backslash or control character, four bytes at a time. */
export function skipPlainText(view: DataView, start: number): number {
  for (let at = start; ; at += 4) {
    const word = view.getInt32(at, true);
    // Flipping bit 1 moves the quote next to the controls, so one subtraction finds them all.
    const quoteOrControl = (word ^ 0x02020202) - 0x21212121;
    const backslash = (word ^ 0x5c5c5c5c) - 0x01010101;
    const found = (quoteOrControl | backslash) & ~word & 0x80808080;
    if (found !== 0) return at + ((31 - Math.clz32(found & -found)) >> 3);
  }
}

/** Skips text and whole escapes. Where it stops is the closing quote, unless something is amiss. */
export function skipText(view: DataView, start: number): number {
  for (let at = start; ; ) {
    const stop = skipPlainText(view, at);
    if (view.getUint8(stop) !== Byte.Backslash) return stop;
    at = skipEscape(view, stop);
    if (at < 0) return stop;
  }
}

export function skipEscape(view: DataView, start: number): number {
  const letter = view.getUint8(start + 1);
  if (letter !== Byte.LowerU) return ESCAPED_BYTE[letter] ? start + 2 : ~(start + 1);
  for (let at = start + 2; at < start + 6; at++) {
    if (hexValue(view.getUint8(at)) < 0) return ~at;
  }
  return start + 6;
}

/** Skips a number, `true`, `false` or `null`. */
export function skipScalar(view: DataView, start: number, first: number): number {
  if (first <= Byte.Nine) return skipNumber(view, start, first);
  if (first === Byte.LowerT) return skipWord(view, start, "true");
  return skipWord(view, start, first === Byte.LowerF ? "false" : "null");
}

function skipWord(view: DataView, start: number, word: string): number {
  for (let index = 0; index < word.length; index++) {
    if (view.getUint8(start + index) !== word.charCodeAt(index)) return ~(start + index);
  }
  return start + word.length;
}

function skipNumber(view: DataView, start: number, first: number): number {
  let at = first === Byte.Minus ? start + 1 : start;
  at = view.getUint8(at) === Byte.Zero ? at + 1 : skipDigits(view, at);
  if (at < 0) return at;
  if (view.getUint8(at) === Byte.Dot) {
    at = skipDigits(view, at + 1);
    if (at < 0) return at;
  }
  if ((view.getUint8(at) | 0x20) !== Byte.LowerE) return at;
  const sign = view.getUint8(at + 1);
  return skipDigits(view, sign === Byte.Plus || sign === Byte.Minus ? at + 2 : at + 1);
}

/** Skips one digit or more, four bytes at a time. */
function skipDigits(view: DataView, start: number): number {
  for (let at = start; ; at += 4) {
    const values = view.getInt32(at, true) ^ 0x30303030;
    const found = ((values + 0x76767676) | values) & 0x80808080;
    if (found === 0) continue;
    const stop = at + ((31 - Math.clz32(found & -found)) >> 3);
    return stop === start ? ~stop : stop;
  }
}

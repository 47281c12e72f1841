import { Byte } from "./byte.ts";

// None of these checks bounds: the scanner puts a NUL after its bytes, which fits no token.

/** What a function gives instead of a position, for a token that is wrong or unfinished. */
export enum Token {
  Bad = -1,
}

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

/** Up to four letters, read as one little-endian word. */
enum Word {
  True = 0x65757274,
  Null = 0x6c6c756e,
  Fals = 0x736c6166,
  Nan = 0x4e614e,
  Infi = 0x69666e49,
  Nity = 0x7974696e,
}

export function skipLiteral(view: DataView, start: number): number {
  const word = view.getInt32(start, true);
  if (word === Word.True || word === Word.Null) return start + 4;
  return word === Word.Fals && view.getUint8(start + 4) === Byte.LowerE ? start + 5 : Token.Bad;
}

/** `NaN`, `Infinity` and `-Infinity`, as Python's json module writes them. */
export function skipNonFinite(view: DataView, start: number): number {
  if ((view.getInt32(start, true) & 0xffffff) === Word.Nan) return start + 3;
  const at = view.getUint8(start) === Byte.Minus ? start + 1 : start;
  const isInfinity =
    view.getInt32(at, true) === Word.Infi && view.getInt32(at + 4, true) === Word.Nity;
  return isInfinity ? at + 8 : Token.Bad;
}

export function skipNumber(view: DataView, start: number): number {
  const whole = view.getUint8(start) === Byte.Minus ? start + 1 : start;
  let at = skipDigits(view, whole);
  if (at === whole || (at - whole > 1 && view.getUint8(whole) === Byte.Zero)) return Token.Bad;
  if (view.getUint8(at) === Byte.Dot) {
    const fraction = at + 1;
    at = skipDigits(view, fraction);
    if (at === fraction) return Token.Bad;
  }
  return (view.getUint8(at) | 0x20) === Byte.LowerE ? skipExponent(view, at + 1) : at;
}

function skipExponent(view: DataView, start: number): number {
  const sign = view.getUint8(start);
  const digits = sign === Byte.Plus || sign === Byte.Minus ? start + 1 : start;
  const end = skipDigits(view, digits);
  return end === digits ? Token.Bad : end;
}

function skipDigits(view: DataView, start: number): number {
  for (let at = start; ; at += 4) {
    const values = view.getInt32(at, true) ^ 0x30303030;
    const found = ((values + 0x76767676) | values) & 0x80808080;
    if (found !== 0) return at + ((31 - Math.clz32(found & -found)) >> 3);
  }
}

/** An enum rather than constants, because bundlers write its members into the hot loops. */
export enum Byte {
  Tab = 0x09,
  LineFeed = 0x0a,
  CarriageReturn = 0x0d,
  Space = 0x20,
  Quote = 0x22,
  Star = 0x2a,
  Plus = 0x2b,
  Comma = 0x2c,
  Minus = 0x2d,
  Dot = 0x2e,
  Slash = 0x2f,
  Zero = 0x30,
  Nine = 0x39,
  Colon = 0x3a,
  UpperE = 0x45,
  OpenBracket = 0x5b,
  Backslash = 0x5c,
  CloseBracket = 0x5d,
  LowerE = 0x65,
  LowerF = 0x66,
  LowerN = 0x6e,
  LowerT = 0x74,
  LowerU = 0x75,
  OpenBrace = 0x7b,
  CloseBrace = 0x7d,
}

/** What each one-letter escape stands for, by the byte after its backslash. */
export const ESCAPED_BYTE: Readonly<Record<number, number>> = {
  34: 0x22,
  47: 0x2f,
  92: 0x5c,
  98: 0x08,
  102: 0x0c,
  110: 0x0a,
  114: 0x0d,
  116: 0x09,
};

/** What a hexadecimal digit is worth, or -1 for any other byte. */
export function hexValue(byte: number): number {
  if (byte >= Byte.Zero && byte <= Byte.Nine) return byte - Byte.Zero;
  const letter = (byte | 0x20) - 0x61;
  return letter >= 0 && letter < 6 ? letter + 10 : -1;
}

export type JsonKind = "object" | "array" | "string" | "number" | "boolean" | "null";

/** The kind of the value that starts with `byte`. */
export function kindOf(byte: number): JsonKind {
  switch (byte) {
    case Byte.OpenBrace:
      return "object";
    case Byte.OpenBracket:
      return "array";
    case Byte.Quote:
      return "string";
    case Byte.LowerT:
    case Byte.LowerF:
      return "boolean";
    case Byte.LowerN:
      return "null";
    default:
      return "number";
  }
}

import { invalidPickle } from "../format/errors.ts";
import { Opcode } from "../format/opcodes.ts";

const MAX_LINE_BYTES = 1024;

/** By opcode: the size of an operand that is always as long. */
const FIXED_BYTES: Uint8Array = table({
  1: [Opcode.PROTO, Opcode.BININT1, Opcode.BINGET, Opcode.BINPUT],
  2: [Opcode.BININT2],
  4: [Opcode.BININT, Opcode.LONG_BINGET, Opcode.LONG_BINPUT],
  8: [Opcode.BINFLOAT, Opcode.FRAME],
});

/** By opcode: the size of the length that comes before its operand. */
export const LENGTH_BYTES: Uint8Array = table({
  1: [Opcode.SHORT_BINUNICODE, Opcode.SHORT_BINBYTES, Opcode.SHORT_BINSTRING, Opcode.LONG1],
  4: [Opcode.BINUNICODE, Opcode.BINBYTES, Opcode.BINSTRING, Opcode.LONG4],
  8: [Opcode.BINUNICODE8, Opcode.BINBYTES8, Opcode.BYTEARRAY8],
});

/** Where the operand at `start` ends. Past the end of `bytes`, it ends there at the earliest. */
export function operandEnd(opcode: number, bytes: Buffer, start: number): number {
  if (start > bytes.length) return start;
  switch (LENGTH_BYTES[opcode]) {
    case 1:
      return start + (bytes[start - 1] as number);
    case 4:
      return start + bytes.readUInt32LE(start - 4);
    case 8:
      return start + Number(bytes.readBigUInt64LE(start - 8));
  }
  if (opcode === Opcode.GLOBAL) return lineEnd(bytes, lineEnd(bytes, start));
  if (opcode === Opcode.INT) return lineEnd(bytes, start);
  return start + (FIXED_BYTES[opcode] as number);
}

function lineEnd(bytes: Buffer, start: number): number {
  const newline = bytes.indexOf(0x0a, start);
  const end = (newline === -1 ? bytes.length : newline) + 1;
  if (end - start > MAX_LINE_BYTES) throw invalidPickle("a name does not end");
  return end;
}

function table(opcodesBySize: Record<number, Opcode[]>): Uint8Array {
  const sizes = new Uint8Array(256);
  for (const [size, opcodes] of Object.entries(opcodesBySize)) {
    for (const opcode of opcodes) sizes[opcode] = Number(size);
  }
  return sizes;
}

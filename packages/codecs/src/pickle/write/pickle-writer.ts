import { Opcode } from "../format/opcodes.ts";

const INITIAL_BYTES = 1024;
const SHORT_TEXT = 64;
const LONE_SURROGATE = /\p{Surrogate}/u;

/** Spells opcodes and their operands into a buffer that grows. */
export class PickleWriter {
  #bytes: Buffer = Buffer.allocUnsafe(INITIAL_BYTES);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  finish(): Buffer {
    return this.#bytes.subarray(0, this.#length);
  }

  byte(byte: number): void {
    this.#reserve(1);
    this.#bytes[this.#length++] = byte;
  }

  /** An opcode with a count or an index, in its one-byte form where that is enough. */
  counted(short: Opcode, long: Opcode, count: number): void {
    this.byte(count < 256 ? short : long);
    this.#reserve(4);
    if (count < 256) this.#bytes[this.#length++] = count;
    else this.#length = this.#bytes.writeUInt32LE(count, this.#length);
  }

  integer(integer: number | bigint): void {
    if (integer < -(2 ** 31) || integer >= 2 ** 31) {
      this.#sized(Opcode.LONG1, Opcode.LONG4, twosComplement(BigInt(integer)));
    } else if (integer >= 0) {
      this.counted(Opcode.BININT1, Opcode.BININT, Number(integer));
    } else {
      this.counted(Opcode.BININT1, Opcode.BININT, Number(integer) >>> 0);
    }
  }

  float(float: number): void {
    this.byte(Opcode.BINFLOAT);
    this.#reserve(8);
    this.#length = this.#bytes.writeDoubleBE(float, this.#length);
  }

  bytes(bytes: Uint8Array): void {
    this.#sized(Opcode.SHORT_BINBYTES, Opcode.BINBYTES, bytes);
  }

  text(text: string): void {
    if (text.length <= SHORT_TEXT && this.#shortAscii(text)) return;
    if (LONE_SURROGATE.test(text)) {
      this.#sized(Opcode.SHORT_BINUNICODE, Opcode.BINUNICODE, withSurrogates(text));
      return;
    }
    const length = Buffer.byteLength(text);
    this.counted(Opcode.SHORT_BINUNICODE, Opcode.BINUNICODE, length);
    this.#reserve(length);
    this.#length += this.#bytes.write(text, this.#length);
  }

  /** A loop beats a call into Node for a few characters. Writes nothing if one is not ASCII. */
  #shortAscii(text: string): boolean {
    this.#reserve(2 + text.length);
    const bytes = this.#bytes;
    let at = this.#length;
    bytes[at++] = Opcode.SHORT_BINUNICODE;
    bytes[at++] = text.length;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code > 0x7f) return false;
      bytes[at++] = code;
    }
    this.#length = at;
    return true;
  }

  #sized(short: Opcode, long: Opcode, content: Uint8Array): void {
    this.counted(short, long, content.length);
    this.#reserve(content.length);
    this.#bytes.set(content, this.#length);
    this.#length += content.length;
  }

  #reserve(count: number): void {
    if (this.#length + count <= this.#bytes.length) return;
    const larger = Buffer.allocUnsafe(2 * this.#length + count + INITIAL_BYTES);
    this.#bytes.copy(larger, 0, 0, this.#length);
    this.#bytes = larger;
  }
}

function twosComplement(integer: bigint): Buffer {
  // One more digit than the magnitude needs leaves room for the sign.
  const length = (integer.toString(16).length >> 1) + 1;
  const hex = BigInt.asUintN(length * 8, integer).toString(16);
  return Buffer.from(hex.padStart(length * 2, "0"), "hex").reverse();
}

/** Node writes U+FFFD for a lone surrogate, which Python can hold. Both take three bytes. */
function withSurrogates(text: string): Buffer {
  const bytes = Buffer.from(text);
  for (let at = 0, unit = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    const code = text.charCodeAt(unit);
    if (byte === 0xef && code >> 11 === 0xd800 >> 11) {
      bytes[at] = 0xed;
      bytes[at + 1] = 0x80 | ((code >> 6) & 0x3f);
      bytes[at + 2] = 0x80 | (code & 0x3f);
    }
    if (byte >> 6 !== 0b10) unit += byte >= 0xf0 ? 2 : 1;
  }
  return bytes;
}

import { isUtf8 } from "node:buffer";
import { NumberLiteral } from "@toolrail/core";
import { MAX_INTEGER_BYTES, tooMuch } from "../limits.ts";
import { invalidPickle } from "./errors.ts";

/** A little-endian two's complement integer of any length. */
export function readInteger(bytes: Buffer, start: number, end: number): number | bigint {
  const length = end - start;
  if (length <= 6) return length === 0 ? 0 : bytes.readIntLE(start, length);
  if (length > MAX_INTEGER_BYTES) throw tooMuch(MAX_INTEGER_BYTES, "bytes in one integer");
  if (length === 8) return narrow(bytes.readBigInt64LE(start));
  const hex = Buffer.from(bytes.subarray(start, end)).reverse().toString("hex");
  return narrow(BigInt.asIntN(length * 8, BigInt(`0x${hex}`)));
}

/** Python 2 writes integers of 33 to 64 bits in decimal. */
export function readDecimalInteger(line: string): number | bigint {
  if (!/^-?[1-9]\d*\n$/.test(line)) throw invalidPickle("an integer is malformed");
  return narrow(BigInt(line));
}

function narrow(integer: bigint): number | bigint {
  const number = Number(integer);
  return Number.isSafeInteger(number) ? number : integer;
}

/** A float in a form that cannot be taken for an integer. */
export function exactFloat(float: number): number | NumberLiteral {
  if (!Number.isInteger(float)) return float;
  const text = Object.is(float, -0) ? "-0" : String(float);
  return new NumberLiteral(text.includes("e") ? text : `${text}.0`);
}

/** UTF-8 in which, as Python writes it, a lone surrogate is three bytes like its neighbours. */
export function readText(bytes: Buffer, start: number, end: number): string {
  const text = shortAscii(bytes, start, end) ?? bytes.toString(undefined, start, end);
  return text.includes("\uFFFD") ? readWithSurrogates(bytes.subarray(start, end)) : text;
}

/** A loop beats a call into Node for a few characters. */
function shortAscii(bytes: Buffer, start: number, end: number): string | undefined {
  if (end - start > 12) return undefined;
  const codes = new Array<number>(end - start);
  for (let at = start; at < end; at++) {
    const code = bytes[at] as number;
    if (code > 0x7f) return undefined;
    codes[at - start] = code;
  }
  return String.fromCharCode(...codes);
}

function readWithSurrogates(bytes: Buffer): string {
  let text = "";
  let start = 0;
  for (const { index } of bytes.toString("latin1").matchAll(/\xED[\xA0-\xBF][\x80-\xBF]/g)) {
    const tail = bytes.readUInt16BE(index + 1);
    const surrogate = 0xd000 | ((tail & 0x3f00) >> 2) | (tail & 0x3f);
    text += readStrictly(bytes.subarray(start, index)) + String.fromCharCode(surrogate);
    start = index + 3;
  }
  return text + readStrictly(bytes.subarray(start));
}

function readStrictly(bytes: Buffer): string {
  if (!isUtf8(bytes)) throw invalidPickle("a string is not UTF-8");
  return bytes.toString();
}

/** Python 2 has one type for text and bytes. */
export function readPython2String(bytes: Buffer): string | Buffer {
  return isUtf8(bytes) ? bytes.toString() : Buffer.from(bytes);
}

import { isUtf8 } from "node:buffer";
import { NumberLiteral } from "@toolrail/core";
import { invalidPickle } from "./errors.ts";
import { MAX_INTEGER_BYTES, tooMuch } from "./limits.ts";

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
  // Each surrogate is decoded as the private character 0x1000 above it, and then moved back.
  const shifted = Buffer.from(bytes);
  const places: number[] = [];
  for (let at = 0, unit = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte === 0xed && (bytes[at + 1] as number) >= 0xa0) {
      shifted[at] = 0xee;
      places.push(unit);
    }
    if (byte >> 6 !== 0b10) unit += byte >= 0xf0 ? 2 : 1;
  }
  if (!isUtf8(shifted)) throw invalidPickle("a string is not UTF-8");
  const units = Buffer.from(shifted.toString(), "utf16le");
  for (const unit of places) units[2 * unit + 1] = (units[2 * unit + 1] as number) - 0x10;
  return units.toString("utf16le");
}

/** Python 2 has one type for text and bytes. */
export function readPython2String(bytes: Buffer): string | Buffer {
  return isUtf8(bytes) ? bytes.toString() : Buffer.from(bytes);
}

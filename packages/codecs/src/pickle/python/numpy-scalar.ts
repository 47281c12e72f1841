import { notRepresentable } from "../format/errors.ts";
import { Instance, type Item, isCollection } from "../format/nodes.ts";
import { exactFloat, readInteger } from "../format/scalars.ts";
import { packedBytesOf } from "./bytes.ts";
import { numpyTime } from "./numpy-time.ts";

/** By numpy's code for a dtype, which is its kind and its size in bytes. */
const FLOATS: Record<string, (bytes: Buffer) => number> = {
  f2: (bytes) => halfFloat(bytes.readUInt16LE()),
  f4: (bytes) => bytes.readFloatLE(),
  f8: (bytes) => bytes.readDoubleLE(),
};

/** What `.item()` gives for the call `scalar(dtype, bytes)`; times come as ISO 8601 text. */
export function numpyScalar({ args: [dtype, packed] }: Instance, exact: boolean): Item | undefined {
  const bytes = packedBytesOf(packed);
  if (!bytes || !(dtype instanceof Instance) || !isCollection(dtype.state, "tuple"))
    return undefined;
  const [code] = dtype.args;
  const [, byteOrder, , , , , , , metadata] = dtype.state.items;
  if (typeof code !== "string" || !/^[a-z]\d{1,10}$/i.test(code)) return undefined;
  const kind = code[0];
  const width = kind === "U" ? 4 : 1;
  if (Number(code.slice(1)) * width !== bytes.length) return undefined;
  if (kind === "S") return bytes;
  if (kind === "U") return utf32Text(byteOrder === ">" ? Buffer.from(bytes).swap32() : bytes);

  const little = byteOrder === ">" ? Buffer.from(bytes).reverse() : bytes;
  if (code === "b1") return little[0] !== 0;
  if (kind === "i") return readInteger(little, 0, little.length);
  // A further byte of zeros keeps the top bit from reading as a sign.
  if (kind === "u")
    return readInteger(Buffer.concat([little], little.length + 1), 0, little.length + 1);
  if (code === "M8" || code === "m8") return numpyTime(code, little.readBigInt64LE(), metadata);
  const float = FLOATS[code]?.(little);
  if (float !== undefined) return exact ? exactFloat(float) : float;
  throw notRepresentable(
    `a numpy scalar of the dtype ${code}, which has no counterpart here`,
    "Convert it first: float(x) for a longdouble, [x.real, x.imag] for a complex number, x.tolist() for a record.",
  );
}

/** IEEE 754 binary16: a sign, five bits of exponent and ten of fraction. */
function halfFloat(bits: number): number {
  const sign = bits >> 15 ? -1 : 1;
  const exponent = (bits >> 10) & 0x1f;
  const fraction = bits & 0x3ff;
  if (exponent === 0x1f) return fraction === 0 ? sign * Number.POSITIVE_INFINITY : Number.NaN;
  return sign * (exponent === 0 ? fraction * 2 ** -24 : (0x400 + fraction) * 2 ** (exponent - 25));
}

function utf32Text(bytes: Buffer): string | undefined {
  const units = Buffer.allocUnsafe(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at += 4) {
    const codePoint = bytes.readUInt32LE(at);
    if (codePoint > 0x10ffff) return undefined;
    if (codePoint > 0xffff) length = units.writeUInt16LE(0xd7c0 + (codePoint >> 10), length);
    length = units.writeUInt16LE(
      codePoint > 0xffff ? 0xdc00 + (codePoint & 0x3ff) : codePoint,
      length,
    );
  }
  return units.toString("utf16le", 0, length);
}

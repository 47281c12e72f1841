import { Global, Instance, type Item } from "../format/nodes.ts";

/** Protocol 2 has no opcode for bytes, and protocols 3 and 4 none for a bytearray. */
export const BYTES_CALLS: readonly string[] = [
  "_codecs.encode",
  "builtins.bytes",
  "builtins.bytearray",
];

/** The bytes that an item stands for, however they were written. A bytearray wraps one more call. */
export function bytesOf(item: Item | undefined, callsLeft = 2): Buffer | undefined {
  if (Buffer.isBuffer(item)) return item;
  if (!(item instanceof Instance && item.callee instanceof Global)) return undefined;
  if (callsLeft === 0 || !BYTES_CALLS.includes(item.callee.name)) return undefined;
  const [content = Buffer.alloc(0), encoding] = item.args;
  if (typeof content !== "string") return bytesOf(content, callsLeft - 1);
  const isLatin1 = encoding === "latin1" || encoding === "latin-1";
  return isLatin1 ? Buffer.from(content, "latin1") : undefined;
}

/** Python 2 has one type for text and bytes, so packed bytes that happen to be UTF-8 arrive as text. */
export function packedBytesOf(item: Item | undefined): Buffer | undefined {
  return typeof item === "string" ? Buffer.from(item) : bytesOf(item);
}

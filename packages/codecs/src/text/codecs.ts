import { StringDecoder } from "node:string_decoder";
import type { Iconv } from "iconv-lite";
import type { Codec } from "./text-encoding.ts";

const LONE_SURROGATE = /\p{Surrogate}/u;

let iconvLite: Promise<Iconv> | undefined;

export const utf8Codec: Codec = {
  decode: (bytes) => bytes.toString(),
  encode: (text) => (LONE_SURROGATE.test(text) ? undefined : Buffer.from(text)),
  decoder: () => new StringDecoder(),
};

export function loadIconv(): Promise<Iconv> {
  iconvLite ??= import("iconv-lite").then((module) => module.default);
  return iconvLite;
}

/** Nothing, for a name that is not a text encoding's. UTF-8 loads no library. */
export async function loadCodec(name: string): Promise<Codec | undefined> {
  if (name === "utf-8") return utf8Codec;
  const iconv = await loadIconv();
  const isText = name !== "hex" && name !== "base64" && iconv.encodingExists(name);
  return isText ? iconvCodec(iconv, name) : undefined;
}

export function iconvCodec(iconv: Iconv, name: string): Codec {
  const decode = (bytes: Buffer): string => iconv.decode(bytes, name, { stripBOM: false });
  return {
    decode,
    encode(text) {
      const bytes = iconv.encode(text, name, { addBOM: false });
      // The round trip also catches a look-alike that was put in a character's place.
      return decode(bytes) === text ? bytes : undefined;
    },
    decoder: () => iconv.getDecoder(name, { stripBOM: false }),
  };
}

import { StringDecoder } from "node:string_decoder";
import { importOptional, lazy } from "@toolrail/core";
import type { Iconv } from "iconv-lite";
import type { Codec } from "./text-encoding.ts";

const LONE_SURROGATE = /\p{Surrogate}/u;

/** iconv-lite reads these labels as browsers do, as Windows-1252. Writing must keep to them. */
const NARROW_LABELS: readonly [label: RegExp, misfit: RegExp][] = [
  [/^(?:us-)?ascii$/, /\P{ASCII}/u],
  [/^(?:latin-?1|iso-?8859-1)$/, /[\u{100}-\u{10ffff}]/u],
];

export const utf8Codec: Codec = {
  decode: (bytes) => bytes.toString(),
  encode: (text) => (LONE_SURROGATE.test(text) ? undefined : Buffer.from(text)),
  decoder: () => new StringDecoder(),
};

export const loadIconv: () => Promise<Iconv> = lazy(
  async () =>
    (
      await importOptional("iconv-lite", () =>
        import("iconv-lite").catch((error) => Promise.reject(error)),
      )
    ).default,
);

/** Nothing, for a name that is not a text encoding's. UTF-8 loads no library. */
export async function loadCodec(name: string): Promise<Codec | undefined> {
  if (name === "utf-8") return utf8Codec;
  const iconv = await loadIconv();
  const isText = !/^(?:hex|base-?64|binary)$/.test(name) && iconv.encodingExists(name);
  return isText ? iconvCodec(iconv, name) : undefined;
}

export function iconvCodec(iconv: Iconv, name: string): Codec {
  const decode = (bytes: Buffer): string => iconv.decode(bytes, name, { stripBOM: false });
  const misfit = NARROW_LABELS.find(([label]) => label.test(name))?.[1];
  return {
    decode,
    encode(text) {
      if (misfit?.test(text)) return undefined;
      const bytes = iconv.encode(text, name, { addBOM: false });
      // The round trip also catches a look-alike that was put in a character's place.
      return decode(bytes) === text ? bytes : undefined;
    },
    decoder: () => iconv.getDecoder(name, { stripBOM: false }),
  };
}

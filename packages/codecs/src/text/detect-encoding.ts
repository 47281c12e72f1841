import { isUtf8 } from "node:buffer";
import { type ByteSource, isByteStream, peekBytes, toBuffer } from "@toolrail/core";
import { BYTE_ORDER_MARKS, LONGEST_BOM_BYTES, markedEncoding } from "./byte-order-marks.ts";
import { loadCodec, utf8Codec } from "./codecs.ts";
import { declaredEncoding } from "./encoding-named.ts";
import { Sample } from "./sample.ts";
import { type Codec, TextEncoding } from "./text-encoding.ts";

const DEFAULT_GUESS = "windows-1252";
/** chardet gives this much to any encoding that merely could hold the bytes. */
const NO_EVIDENCE = 10;
/** The default is a superset of the first. The others are never guessed without a mark. */
const NOT_TAKEN = /^(?:iso-8859-1$|utf-16|utf-32|iso-2022)/;

export const UTF8: TextEncoding = new TextEncoding("utf-8", utf8Codec);
const MARKED_UTF8 = new TextEncoding("utf-8", utf8Codec, { bom: BYTE_ORDER_MARKS.get("utf-8") });

let chardet: Promise<typeof import("chardet")> | undefined;

export interface DetectOptions {
  /** The name to use instead of detecting one. */
  encoding?: string | undefined;
  signal?: AbortSignal | undefined;
}

/**
 * ```ts
 * const { name, bom, guessed } = await detectEncoding(bytes);
 * ```
 * A byte order mark decides; else valid UTF-8 is UTF-8; else it is a guess. A stream is read only
 * as far as needed, and gives the same answer as its bytes would.
 */
export async function detectEncoding(
  source: ByteSource,
  { encoding, signal }: DetectOptions = {},
): Promise<TextEncoding> {
  const plain = encoding === undefined && !isByteStream(source) && asUtf8(toBuffer(source));
  if (plain) return plain;
  const { head, chunks } = await peekBytes(source, LONGEST_BOM_BYTES, signal);
  const declared = await declaredEncoding(head, encoding);
  const sample = new Sample();
  for await (const chunk of chunks) {
    if (declared) break;
    sample.add(chunk);
    if (sample.isFull) break;
  }
  return declared ?? judge(sample);
}

/** The synchronous short cut of `detectEncoding`: its answer, where `bytes` are valid UTF-8. */
export function asUtf8(bytes: Buffer): TextEncoding | undefined {
  if (!isUtf8(bytes)) return undefined;
  return markedEncoding(bytes) ? MARKED_UTF8 : UTF8;
}

/**
 * ```ts
 * const { text, encoding } = await decodeText(bytes);
 * ```
 * The text of a whole file, without its byte order mark.
 */
export async function decodeText(
  bytes: Uint8Array,
  options?: DetectOptions,
): Promise<{ text: string; encoding: TextEncoding }> {
  const encoding = await detectEncoding(bytes, options);
  return { text: encoding.decode(toBuffer(bytes).subarray(encoding.bom.length)), encoding };
}

export async function judge(sample: Sample): Promise<TextEncoding> {
  if (sample.isUtf8()) return UTF8;
  chardet ??= import("chardet");
  const [best] = (await chardet).default.analyse(sample.bytes);
  const named = best && best.confidence > NO_EVIDENCE ? best.name.toLowerCase() : DEFAULT_GUESS;
  const name = NOT_TAKEN.test(named) ? DEFAULT_GUESS : named;
  return new TextEncoding(name, (await loadCodec(name)) as Codec, { guessed: true });
}

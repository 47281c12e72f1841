import { isUtf8 } from "node:buffer";
import { type ByteSource, isByteStream, peekBytes, toBuffer } from "@toolrail/core";
import { BYTE_ORDER_MARKS, LONGEST_BOM_BYTES, markedEncoding } from "./byte-order-marks.ts";
import { iconvCodec, loadIconv, utf8Codec } from "./codecs.ts";
import { declaredEncoding } from "./encoding-named.ts";
import { loadGuesser } from "./guess-encoding.ts";
import { Sample } from "./sample.ts";
import { TextEncoding } from "./text-encoding.ts";

export const UTF8: TextEncoding = new TextEncoding("utf-8", utf8Codec);
const MARKED_UTF8 = new TextEncoding("utf-8", utf8Codec, { bom: BYTE_ORDER_MARKS.get("utf-8") });

export interface DetectOptions {
  /** The name to use instead of detecting one. */
  encoding?: string | undefined;
  signal?: AbortSignal | undefined;
}

/**
 * ```ts
 * const { name, bom, guessed } = await detectEncoding(bytes);
 * ```
 * A byte order mark decides. Else it is UTF-8, if valid characters outnumber stray bytes; else it is
 * a guess. A stream is read only as far as needed, and gives the same answer as its bytes would.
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

/** The same for chunks, and for UTF-8 with stray bytes too. The first holds any mark whole. */
export function detectUtf8(chunks: Iterable<Buffer>): TextEncoding | undefined {
  const found = markOrSample(chunks);
  if (found instanceof Sample) return found.isUtf8() ? UTF8 : undefined;
  return found === "utf-8" ? MARKED_UTF8 : undefined;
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

/**
 * ```ts
 * const detect = await loadDetector();
 * const encoding = detect([bytes]);
 * ```
 * `detectEncoding` for synchronous loops, at the price of loading its libraries up front. The
 * first chunk must hold the whole byte order mark, if there is one.
 */
export async function loadDetector(): Promise<(chunks: Iterable<Buffer>) => TextEncoding> {
  const [iconv, guess] = await Promise.all([loadIconv(), loadGuesser()]);
  return (chunks) => {
    const found = markOrSample(chunks);
    if (found instanceof Sample) return found.isUtf8() ? UTF8 : guess(found.bytes);
    if (found === "utf-8") return MARKED_UTF8;
    return new TextEncoding(found, iconvCodec(iconv, found), { bom: BYTE_ORDER_MARKS.get(found) });
  };
}

export async function judge(sample: Sample): Promise<TextEncoding> {
  return sample.isUtf8() ? UTF8 : (await loadGuesser())(sample.bytes);
}

/** The encoding that a byte order mark names, or else the sample to judge by. */
function markOrSample(chunks: Iterable<Buffer>): string | Sample {
  const sample = new Sample();
  let isFirst = true;
  for (const chunk of chunks) {
    const marked = isFirst && markedEncoding(chunk);
    if (marked) return marked;
    isFirst = false;
    sample.add(chunk);
    if (sample.isFull) break;
  }
  return sample;
}

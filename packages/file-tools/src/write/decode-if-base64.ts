import { extname } from "node:path";
import { decodeBase64, decodeBase64Chunks, sniffBase64 } from "@toolrail/codecs/base64";
import { type ByteSource, isByteStream, peekBytes } from "@toolrail/core";
import { fileTypeOf } from "../read/file-type.ts";
import type { WriteFileArgs } from "./write-arguments.ts";

/** Enough base64 for the 4,100 bytes that file-type wants to see. */
const HEAD_BYTES = 6144;
/** A lone word is valid base64 too, but no whole file of a binary format is this short. */
const SHORTEST_FILE_BYTES = 14;
const TEXT_TYPE = /^text\/|\/(?:xml|rtf|postscript|eps|stl|pgp-encrypted|x-ms-regedit)$/;

/** No file of these formats starts with 32 bytes of text. */
const MEDIA_EXTENSION = /^(?:wav|mp3|ogg|opus|flac|m4a|mp4|webm|png|jpe?g|gif|webp)$/;

/** Extensions that share a signature. */
const FAMILIES: readonly (readonly string[])[] = [
  "jpg jpeg jpe jfif",
  "png apng",
  "tif tiff",
  "heic heif",
  "aif aiff",
  "mid midi",
  "ogg oga ogv ogx opus spx",
  "mp4 m4a m4b m4v mov",
  "mkv webm weba",
  "gz tgz tar.gz",
  "sqlite sqlite3 db",
  "zip docx xlsx pptx odt ods odp epub jar apk",
].map((family) => family.split(" "));

interface Decoded {
  readonly content: ByteSource;
  readonly decodedAs?: string | undefined;
  /** It stays text although the extension names a media format, as with Python's `b'UklG…'`. */
  readonly isMisnamed?: boolean;
}

/** The content to store: decoded on request, or where it is base64 of what the extension names. */
export async function decodeIfBase64(
  { content, fromBase64, encoding }: WriteFileArgs,
  path: string,
  signal: AbortSignal,
): Promise<Decoded> {
  if (fromBase64) return { content: decode(content, signal) };
  if (fromBase64 === false || encoding || content instanceof Uint8Array) return { content };

  const { head, chunks } =
    typeof content === "string"
      ? { head: Buffer.from(content.slice(0, HEAD_BYTES)), chunks: content }
      : await peekBytes(content, HEAD_BYTES, signal);
  const extension = extname(path).slice(1).toLowerCase();
  const decodedAs = await encodedFormat(head, extension);
  if (decodedAs) return { content: decode(chunks, signal), decodedAs };
  const isMisnamed =
    MEDIA_EXTENSION.test(extension) && /^[\s!-~]+$/.test(head.toString("utf8", 0, 32));
  return { content: chunks, isMisnamed };
}

function decode(content: ByteSource, signal: AbortSignal): ByteSource {
  return isByteStream(content) ? decodeBase64Chunks(content, signal) : decodeBase64(content);
}

async function encodedFormat(head: Buffer, extension: string): Promise<string | undefined> {
  if (extension === "") return undefined;
  // Most text shows at once that it is not base64, which spares the decoder an exception.
  if (!/^(?:\uFEFF|\s)*(?:data:|[\w+/-]{16})/i.test(head.toString("utf8", 0, 64))) return undefined;
  const decoded = sniffBase64(head.subarray(0, HEAD_BYTES));
  if (!decoded || decoded.length < SHORTEST_FILE_BYTES) return undefined;
  const type = await fileTypeOf(decoded);
  if (!type || TEXT_TYPE.test(type.mime)) return undefined;
  const family = FAMILIES.find((members) => members.includes(type.ext)) ?? [type.ext];
  return family.includes(extension) ? type.mime : undefined;
}

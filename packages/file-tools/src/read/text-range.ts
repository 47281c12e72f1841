import { isAscii } from "node:buffer";
import { declaredEncoding, detectEncoding, type TextEncoding, UTF8 } from "@toolrail/codecs/text";
import { borrowChunks } from "@toolrail/core";
import { BINARY_SAMPLE_BYTES, binaryFileError, isBinary } from "@toolrail/validators";
import type { FileContent } from "./file-content.ts";
import { LineFinder } from "./find-lines.ts";
import type { TextRequest } from "./read-result.ts";

/** Strings this small die young, which keeps memory flat. */
const PIECE_BYTES = 32 * 1024;

/** Refuses binary content, unless the caller has named its encoding. */
export function requireText(file: FileContent, head: Buffer, encoding: string | undefined): void {
  if (encoding !== undefined || !isBinary(head)) return;
  throw binaryFileError(
    file.path,
    file.stats.size,
    "Set `base64Encode` to get its bytes. With `binary` they come raw. If it is text after all, " +
      "name its `encoding`, such as utf-16le for UTF-16 without a byte order mark.",
  );
}

interface TextRange {
  /** Where it starts and ends in the file, in bytes. */
  readonly start: number;
  readonly end: number;
  /** The lines that precede it or, for a `tail`, that it has. */
  readonly lines: number;
  readonly finder: LineFinder;
  /** Unknown for as long as all that was decoded is ASCII. */
  encoding: TextEncoding | undefined;
}

/** Finds the lines that a request names. */
export async function locateRange(
  file: FileContent,
  { offset = 0, limit, tail, encoding: label }: TextRequest,
  signal: AbortSignal,
): Promise<TextRange> {
  const head = file.read(0, BINARY_SAMPLE_BYTES);
  requireText(file, head, label);
  const encoding = await declaredEncoding(head, label);
  // Every encoding that can be guessed has the same line feed as UTF-8.
  const finder = new LineFinder(file, encoding ?? UTF8, signal);
  const { byte: start, lines } = await (tail
    ? finder.backward(tail)
    : finder.forward(finder.start, offset));
  const end = limit ? (await finder.forward(start, limit)).byte : file.stats.size;
  return { start, end, lines, finder, encoding };
}

export async function linesBefore(range: TextRange, { tail }: TextRequest): Promise<number> {
  const { finder, start, lines } = range;
  return tail ? (await finder.forward(finder.start, Number.POSITIVE_INFINITY, start)).lines : lines;
}

/** The range's text in pieces, less the first `column` characters of its first line. */
export async function* decodeRange(
  file: FileContent,
  range: TextRange,
  column: number,
  signal: AbortSignal,
): AsyncGenerator<string, void> {
  let toSkip = column;
  for await (const piece of decodePieces(file, range, signal)) {
    // Searching also flattens a piece that a decoder built letter by letter, which frees its parts.
    const lineEnd = piece.indexOf("\n");
    let skipped = Math.min(toSkip, lineEnd < 0 ? piece.length : lineEnd);
    toSkip = lineEnd < 0 ? toSkip - skipped : 0;
    if (skipped > 0 && /[\uDC00-\uDFFF]/.test(piece.charAt(skipped))) skipped--;
    if (skipped < piece.length) yield piece.slice(skipped);
  }
}

async function* decodePieces(
  file: FileContent,
  range: TextRange,
  signal: AbortSignal,
): AsyncGenerator<string, void> {
  let decoder = range.encoding?.decoder();
  for await (const chunk of borrowChunks(file.stream(range.start, range.end), signal)) {
    // Detection may have to pass over a whole large file, which ASCII can do without.
    if (!decoder && !isAscii(chunk)) {
      range.encoding = await detectEncoding(file.stream(), { signal });
      decoder = range.encoding.decoder();
    }
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      const piece = chunk.subarray(at, at + PIECE_BYTES);
      yield decoder ? decoder.write(piece) : piece.toString("latin1");
    }
  }
  yield decoder?.end() ?? "";
}

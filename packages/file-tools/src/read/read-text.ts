import { decodeText, detectEncoding, type TextEncoding, UTF8 } from "@toolrail/codecs/text";
import type { ToolContext } from "@toolrail/core";
import { BINARY_SAMPLE_BYTES } from "@toolrail/validators";
import { contentHash } from "@toolrail/workspace/tools";
import { type FileContent, tooLargeToRead, wholeWithin } from "./file-content.ts";
import { isRanged, type ReadResult, type TextRequest } from "./read-result.ts";
import { advance, firstPage } from "./text-position.ts";
import { decodeRange, linesBefore, locateRange, requireText } from "./text-range.ts";

/** A file's text, or the lines of it that `request` names. */
export async function readText(
  file: FileContent,
  request: TextRequest,
  maxBytes: number,
  context: Pick<ToolContext, "signal">,
): Promise<ReadResult> {
  if (isRanged(request) || request.numbered)
    return readLines(file, request, maxBytes, context.signal);
  const whole = wholeWithin(file, maxBytes);
  requireText(file, whole ?? file.read(0, BINARY_SAMPLE_BYTES), request.encoding);
  if (!whole) throw tooLargeToRead(file, maxBytes, "line");
  // Some of the encodings that can be named, such as UTF-7, are too slow to decode in one go.
  if (request.encoding !== undefined) return readLines(file, request, maxBytes, context.signal);
  const { text, encoding } = await decodeText(whole);
  return { ...textResult(file, text, encoding), hash: contentHash(whole), offset: 0 };
}

async function readLines(
  file: FileContent,
  request: TextRequest,
  maxBytes: number,
  signal: AbortSignal,
): Promise<ReadResult> {
  const { tail, column, numbered } = request;
  // Taken first: should the file change meanwhile, an older hash only refuses a later change.
  const whole = wholeWithin(file, maxBytes);
  const range = await locateRange(file, request, signal);
  if (whole) range.encoding ??= await detectEncoding(whole);

  let text = "";
  for await (const piece of decodeRange(file, range, column ?? 0, signal)) {
    text += piece;
    if (text.length > maxBytes) break;
  }
  // Two code units always hold a character, so that paging never stands still.
  const content = firstPage(text, Math.max(maxBytes, 2));
  const result = textResult(file, content, range.encoding ?? UTF8);
  if (whole) result.hash = contentHash(whole);

  if (numbered) result.numbered = true;

  const { finder, start, end } = range;
  // Counting the lines before a tail means passing over the whole file.
  if (!tail || numbered || whole || start === finder.start) {
    result.offset = await linesBefore(range, request);
  }
  if (content.length < text.length || end < file.stats.size) {
    result.next = advance({ offset: result.offset, tail, column }, content);
  }
  return result;
}

function textResult(file: FileContent, content: string, encoding: TextEncoding): ReadResult {
  const result: ReadResult = {
    path: file.path,
    content,
    encoding: encoding.name,
    size: file.stats.size,
  };
  if (encoding.bom.length > 0) result.bom = true;
  if (encoding.guessed) result.encodingGuessed = true;
  return result;
}

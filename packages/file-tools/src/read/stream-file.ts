import { guessNotice, type TextEncoding, toUtf8, UTF8 } from "@toolrail/codecs/text";
import { borrowChunks, type OutputSink, type ToolContext, toBuffer } from "@toolrail/core";
import { BINARY_SAMPLE_BYTES, type OpenFile } from "@toolrail/validators";
import { lineNumberer } from "./line-numbers.ts";
import { byteRange } from "./read-bytes.ts";
import { normalizeRequest, type ReadRequest, wantsBytes } from "./read-content.ts";
import { isRanged } from "./read-result.ts";
import { decodeRange, linesBefore, locateRange, requireText } from "./text-range.ts";

/** What `read_file` would give as its content, at any size and in flat memory. */
export async function streamFile(
  file: OpenFile,
  args: ReadRequest,
  { signal, notice }: ToolContext,
  sink: OutputSink,
): Promise<void> {
  const request = normalizeRequest(args);
  if (wantsBytes(request)) {
    const bytes = file.stream(...byteRange(request, file.stats.size));
    if (!request.base64Encode) return writeAll(borrowChunks(bytes, signal), sink);
    const { encodeBase64Chunks } = await import("@toolrail/codecs/base64");
    await writeAll(encodeBase64Chunks(bytes, signal), sink);
    if (sink.newline) await sink.write(toBuffer("\n"));
    return;
  }
  let used = UTF8;
  let hasStrays = false;
  if (isRanged(request) || request.numbered) {
    const range = await locateRange(file, request, signal);
    const number = request.numbered && lineNumberer((await linesBefore(range, request)) + 1);
    for await (const piece of decodeRange(file, range, request.column ?? 0, signal)) {
      hasStrays ||= piece.includes("\uFFFD");
      await sink.write(toBuffer(number ? number(piece) : piece));
    }
    used = range.encoding ?? UTF8;
  } else {
    const { encoding } = request;
    requireText(file, file.read(0, BINARY_SAMPLE_BYTES), encoding);
    const onEncoding = (found: TextEncoding): unknown => (used = found);
    const onStrayBytes = (): unknown => (hasStrays = true);
    await writeAll(toUtf8(file.stream(), { encoding, signal, onEncoding, onStrayBytes }), sink);
  }
  if (used.guessed) notice(guessNotice(used.name));
  if (hasStrays) notice(`${file.path} seems to hold bytes that are not ${used.name}.`);
}

async function writeAll(chunks: AsyncIterable<Buffer | string>, sink: OutputSink): Promise<void> {
  for await (const chunk of chunks) await sink.write(toBuffer(chunk));
}

import { toUtf8 } from "@toolrail/codecs/text";
import { borrowChunks, type OutputSink, toBuffer } from "@toolrail/core";
import { BINARY_SAMPLE_BYTES, type OpenFile } from "@toolrail/validators";
import { byteRange } from "./read-bytes.ts";
import { checkCombination, type ReadRequest, wantsBytes } from "./read-content.ts";
import { isRanged } from "./read-result.ts";
import { decodeRange, locateRange, requireText } from "./text-range.ts";

/** What `read_file` would give as its content, at any size and in flat memory. */
export async function streamFile(
  file: OpenFile,
  request: ReadRequest,
  signal: AbortSignal,
  sink: OutputSink,
): Promise<void> {
  checkCombination(request);
  for await (const chunk of await chunksOf(file, request, signal))
    await sink.write(toBuffer(chunk));
  if (request.base64Encode && sink.newline) await sink.write(toBuffer("\n"));
}

async function chunksOf(
  file: OpenFile,
  request: ReadRequest,
  signal: AbortSignal,
): Promise<AsyncIterable<Buffer | string>> {
  const { base64Encode, encoding, column = 0 } = request;
  if (wantsBytes(request)) {
    const bytes = file.stream(...byteRange(request, file.stats.size));
    if (!base64Encode) return borrowChunks(bytes, signal);
    return (await import("@toolrail/codecs/base64")).encodeBase64Chunks(bytes, signal);
  }
  if (isRanged(request))
    return decodeRange(file, await locateRange(file, request, signal), column, signal);
  requireText(file, file.read(0, BINARY_SAMPLE_BYTES), encoding);
  return toUtf8(file.stream(), { encoding, signal });
}

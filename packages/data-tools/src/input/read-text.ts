import { StringDecoder } from "node:string_decoder";
import { type TextEncoding, type ToUtf8Options, toUtf8 } from "@toolrail/codecs/text";
import { type ByteSource, ToolError } from "@toolrail/core";
import { BINARY_SAMPLE_BYTES, isBinary } from "@toolrail/validators";
import { paced } from "./write-chunks.ts";

/** What is made of so small a piece dies young, so the heap never grows. */
const PIECE_BYTES = 4 * 1024;
const REPLACEMENT = "\uFFFD";

/** Text in any encoding, in pieces of whole characters. Bytes that are not text are an error. */
export function readText(source: ByteSource, options: ToUtf8Options): AsyncGenerator<string, void> {
  return paced(decode(source, options), options.signal);
}

async function* decode(
  source: ByteSource,
  { encoding, signal, onEncoding }: ToUtf8Options,
): AsyncGenerator<string, void> {
  const named = typeof source === "string" ? "utf-8" : encoding;
  let unsampled = named ? 0 : BINARY_SAMPLE_BYTES;
  const decoder = new StringDecoder();
  let used: TextEncoding | undefined;
  let line = 1;
  /** Covers the start of a character that the last piece left unfinished. */
  let lastBytes: Buffer = Buffer.alloc(0);

  const chunks = toUtf8(source, {
    encoding: named,
    signal,
    onEncoding: (found) => {
      used = found;
      onEncoding?.(found);
    },
  });
  for await (const chunk of chunks) {
    if (isBinary(chunk.subarray(0, unsampled))) throw binaryInput();
    unsampled = Math.max(0, unsampled - chunk.length);
    for (let start = 0; start < chunk.length; start += PIECE_BYTES) {
      const bytes = chunk.subarray(start, start + PIECE_BYTES);
      const text = decoder.write(bytes);
      if (text.includes(REPLACEMENT)) {
        // Only a Unicode file can really hold this character; otherwise it stands for lost bytes.
        const original = used?.name.startsWith("utf")
          ? Buffer.concat([lastBytes, bytes])
          : undefined;
        if (!original?.includes(text))
          throw undecodable(line + countLines(soundStart(text, original)), used);
      }
      line += countLines(text);
      lastBytes = Buffer.concat([lastBytes, bytes.subarray(-3)]).subarray(-3);
      yield text;
    }
  }
  if (decoder.end()) throw undecodable(line, used);
}

/** The text before the first replacement character that `original` does not hold itself. */
function soundStart(text: string, original: Buffer | undefined): string {
  let at = text.indexOf(REPLACEMENT);
  while (original?.includes(text.slice(0, at + 1))) at = text.indexOf(REPLACEMENT, at + 1);
  return text.slice(0, at);
}

function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function binaryInput(): ToolError {
  return new ToolError({
    code: "INVALID_TEXT",
    message: "The input is binary, not text: it holds NUL bytes.",
    suggestion:
      "Export a workbook as CSV first, and carry other binary data as base64. If it is text after all, name its `encoding`: utf-16le without a byte order mark, or utf-8.",
  });
}

function undecodable(line: number, encoding: TextEncoding | undefined): ToolError {
  return new ToolError({
    code: "INVALID_TEXT",
    message: `Line ${line} has bytes that are not ${encoding?.name ?? "utf-8"}.`,
    suggestion: "Name the input's `encoding`, such as windows-1252. It may also mix two of them.",
  });
}

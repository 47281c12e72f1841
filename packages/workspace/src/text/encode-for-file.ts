import { isAscii, isUtf8 } from "node:buffer";
import {
  detectEncoding,
  encodingNamed,
  type TextEncoding,
  toUtf8,
  UTF8,
} from "@toolrail/codecs/text";
import { type ByteSource, peekBytes, ToolError } from "@toolrail/core";
import { isBinary, OpenFile } from "@toolrail/validators";
import type { Change } from "../plan/change.ts";
import { type Content, withContent } from "../staging/file-content.ts";
import type { Staged } from "../staging/staging.ts";
import { losesCrlf } from "./loses-crlf.ts";
import { SAMPLE_BYTES, WriteTarget } from "./write-target.ts";

/** Text is converted in pieces, so that other calls get their turn. */
const PIECE_CHARS = 128 * 1024;

export interface Encoded {
  readonly content: Content;
  readonly encoding: string;
}

interface Style {
  readonly encoding: TextEncoding;
  /** The text starts the file, and so takes the byte order mark. */
  readonly isStart: boolean;
  /** Appended lines end as the file's last one does. */
  readonly lineEnding?: string | undefined;
}

/** Text that replaces a file, in that file's encoding and with its CRLF line endings. */
export async function encodeForFile(change: Change, path: string, text: string): Promise<Content> {
  const target = new WriteTarget(change, path, false, undefined);
  return (await encodeText(target, text, { asCrlf: await losesCrlf(target, text) })).content;
}

/** Text as the file is to store it: in its own encoding, unless another is asked for. */
export async function encodeText(
  target: WriteTarget,
  text: string,
  { asCrlf }: { asCrlf: boolean },
): Promise<Encoded> {
  const isPlain = Buffer.byteLength(text) === text.length;
  const {
    encoding,
    isStart,
    lineEnding = asCrlf ? "\r\n" : undefined,
  } = await styleOf(target, isPlain);
  const bom = isStart ? encoding.bom : UTF8.bom;
  const content = [bom];
  let start = bom.length > 0 && text.startsWith("\uFEFF") ? 1 : 0;
  const withEndings = (part: string): string =>
    lineEnding ? part.replace(/\r?\n/g, lineEnding) : part;
  if (target.old && !target.append && !target.encoding && text.includes("\uFFFD")) {
    const old = target.readStart(target.change.operation.sandbox.maxReadBytes).subarray(bom.length);
    content.push(encoding.encodeOver(old, withEndings(text.slice(start))));
    return { content, encoding: encoding.name };
  }
  while (start < text.length) {
    let end = start + PIECE_CHARS;
    // Neither CRLF nor a surrogate pair is split.
    if (/^(?:\r\n|[\uD800-\uDBFF].)/s.test(text.slice(end - 1, end + 1))) end++;
    content.push(encoding.encode(withEndings(text.slice(start, end))));
    start = end;
    await target.change.operation.pace();
  }
  return { content, encoding: encoding.name };
}

/** A stream of text in the encoding that was asked for. Its line endings stay as they are. */
export async function encodeStream(target: WriteTarget, source: ByteSource): Promise<Encoded> {
  const { encoding, isStart } = await styleOf(target, false);
  async function* encode(): AsyncGenerator<Buffer> {
    if (isStart) yield encoding.bom;
    const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });
    const decode = (chunk?: Buffer): string => {
      try {
        return decoder.decode(chunk, { stream: chunk !== undefined });
      } catch (cause) {
        throw new ToolError({
          code: "NOT_REPRESENTABLE",
          message: `The input is not UTF-8 text, so it cannot be converted to ${encoding.name}.`,
          suggestion: "Leave `encoding` out to store it as it is.",
          cause,
        });
      }
    };
    for await (const chunk of toUtf8(source, { guess: false }))
      yield encoding.encode(decode(chunk));
    decode();
  }
  return { content: encode(), encoding: encoding.name };
}

/** A stream is appended byte for byte, which would garble a UTF-16 file if it is UTF-8 text. */
export async function requireFitting(target: WriteTarget, stream: Staged): Promise<void> {
  const { name } = (await styleOf(target, true)).encoding;
  if (!/^utf-(?:16|32)/.test(name) || stream.bytes === 0) return;
  const { operation } = target.change;
  const head = await withContent(operation, stream.file, async (content) => {
    return (await peekBytes(content, SAMPLE_BYTES, operation.signal)).head;
  });
  // The sample may end inside a character.
  const wholeLines = head.subarray(0, head.lastIndexOf("\n") + 1 || head.length);
  if (head.includes(0) || !isUtf8(wholeLines)) return;
  throw new ToolError({
    code: "NOT_REPRESENTABLE",
    message: `${target.shownPath} is ${name}, and the input is not, so appending it as it is would garble the file.`,
    suggestion: `Set \`encoding\` to ${name} to convert it, or \`mode\` to ab to append these bytes.`,
  });
}

async function styleOf(target: WriteTarget, isPlain: boolean): Promise<Style> {
  const { old, append, encoding: named } = target;
  const isStart = !append || !old;
  if (named && isStart) return { encoding: await encodingNamed(named), isStart };
  if (!old) return { encoding: UTF8, isStart };

  const sample = await sampleOf(target, old.size, isPlain);
  if (!sample) return { encoding: UTF8, isStart };
  if (isStart) return { encoding: sample.encoding, isStart };
  const end = sample.encoding.decode(sample.tail);
  return { encoding: sample.encoding, isStart, lineEnding: lastLineEnding(end) };
}

/** A file's encoding and its last bytes, or nothing if it is binary. */
async function sampleOf(
  { change, path, shownPath, encoding, head }: WriteTarget,
  size: number,
  isPlain: boolean,
): Promise<{ encoding: TextEncoding; tail: Buffer } | undefined> {
  const options = { encoding, signal: change.operation.signal };
  const judge = async (tail: Buffer, source: ByteSource): ReturnType<typeof sampleOf> =>
    !encoding && isBinary(head)
      ? undefined
      : { encoding: await detectEncoding(source, options), tail };
  if (size <= SAMPLE_BYTES) return judge(head, head);
  const file = new OpenFile(path, shownPath);
  try {
    // From a multiple of four, so that it starts with a whole UTF-16 or UTF-32 unit.
    const tail = file.read(Math.ceil((size - SAMPLE_BYTES) / 4) * 4, SAMPLE_BYTES);
    // Only text outside ASCII, for a file that shows none at either end, makes it read further.
    const isSettled = isAscii(head) && (isPlain || endsInUtf8(tail));
    return await judge(tail, isSettled ? head : file.stream());
  } finally {
    file.close();
  }
}

function endsInUtf8(tail: Buffer): boolean {
  const wholeLines = tail.subarray(tail.indexOf("\n") + 1);
  return !isAscii(wholeLines) && isUtf8(wholeLines);
}

function lastLineEnding(text: string): string | undefined {
  const lastBreak = text.lastIndexOf("\n");
  if (lastBreak === -1) return text.includes("\r") ? "\r" : undefined;
  return text[lastBreak - 1] === "\r" ? "\r\n" : "\n";
}

import { isAscii, isUtf8 } from "node:buffer";
import {
  detectEncoding,
  encodingNamed,
  type TextEncoding,
  toUtf8,
  UTF8,
} from "@toolrail/codecs/text";
import { type ByteSource, ToolError } from "@toolrail/core";
import { isBinary, OpenFile } from "@toolrail/validators";
import type { Change } from "../change/change.ts";
import type { Content } from "../change/file-content.ts";
import { BOM, lineEndingsOf } from "../edit/lines.ts";

const SAMPLE_BYTES = 64 * 1024;

export interface TextTarget {
  readonly change: Change;
  readonly path: string;
  readonly append: boolean;
  /** The one asked for. */
  readonly encoding: string | undefined;
}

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

/** Text as the file is to store it: in its own encoding, unless another is asked for. */
export async function encodeText(target: TextTarget, text: string): Promise<Encoded> {
  const isPlain = Buffer.byteLength(text) === text.length;
  const { encoding, isStart, lineEnding } = await styleOf(target, isPlain);
  const bom = isStart ? encoding.bom : UTF8.bom;
  let body = bom.length > 0 && text.startsWith(BOM) ? text.slice(1) : text;
  if (lineEnding) body = body.replace(/\r?\n/g, lineEnding);
  return { content: [bom, encoding.encode(body)], encoding: encoding.name };
}

/** A stream of text in the encoding that was asked for. Its line endings stay as they are. */
export async function encodeStream(target: TextTarget, source: ByteSource): Promise<Encoded> {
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

async function styleOf(target: TextTarget, isPlain: boolean): Promise<Style> {
  const { change, path, append, encoding: named } = target;
  const old = change.stat(path);
  const isStart = !append || !old?.size;
  if (named && isStart) return { encoding: await encodingNamed(named), isStart };
  if (old?.type !== "file") return { encoding: UTF8, isStart };

  const file = new OpenFile(path, change.place.show(path));
  try {
    const head = file.read(0, SAMPLE_BYTES);
    if (!named && isBinary(head)) return { encoding: UTF8, isStart };
    // On a multiple of four, so that it starts with a whole UTF-16 or UTF-32 unit.
    const tail = file.read(Math.max(0, Math.ceil((old.size - SAMPLE_BYTES) / 4) * 4), SAMPLE_BYTES);
    // Only text outside ASCII, for a file that shows none at either end, makes it read further.
    const isSettled = isPlain || named || old.size <= SAMPLE_BYTES || endsInUtf8(tail);
    const source = isSettled && (isAscii(head) || old.size <= SAMPLE_BYTES) ? head : file.stream();
    const encoding = await detectEncoding(source, { encoding: named, signal: change.place.signal });
    if (isStart) return { encoding, isStart };
    const end = encoding.decode(tail);
    return { encoding, isStart, lineEnding: lineEndingsOf(end)(end.length) };
  } finally {
    file.close();
  }
}

function endsInUtf8(tail: Buffer): boolean {
  const wholeLines = tail.subarray(tail.indexOf("\n") + 1);
  return !isAscii(wholeLines) && isUtf8(wholeLines);
}

import { isUtf8 } from "node:buffer";
import { type JsonText, readJson } from "@toolrail/codecs/json";
import { type ByteSource, borrowChunks, ToolError, toJson } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { withInput } from "../input/with-input.ts";
import { paced } from "../input/write-chunks.ts";
import { hasLongNumber } from "./exact-numbers.ts";
import type { Inspection } from "./inspection.ts";

const LINE_FEED = 0x0a;
const BLOCK_BYTES = 64 * 1024;
const BLANK = /^[ \t\r\n]*$/;

export interface InspectOptions {
  inspection: Inspection;
  sandbox: Sandbox;
  signal: AbortSignal;
  /** Gets every byte of the input, in order. `areValid` says that they, and all before, passed. */
  onBytes(bytes: Buffer, areValid: boolean): void | Promise<void>;
}

/**
 * Checks every document of an input. Ajv needs them parsed anyway, so JSON Lines go straight to
 * `JSON.parse`. From the first line that is no whole document, the general reader takes over.
 */
export async function inspectSource(source: ByteSource, options: InspectOptions): Promise<void> {
  const { inspection, sandbox, signal, onBytes } = options;
  const blocks = paced(lineBlocks(source, sandbox.maxReadBytes, signal), signal);
  let line = 1;
  for await (const block of blocks) {
    const isReadable = block.length <= sandbox.maxReadBytes && isUtf8(block);
    const text = isReadable ? block.toString() : "";
    const mayHaveLongNumber = hasLongNumber(text);
    let start = line === 1 && text.startsWith("\uFEFF") ? 1 : 0;
    let validEnd = 0;

    await inspection.batch(() => {
      for (; start < text.length; line++) {
        const end = text.indexOf("\n", start) + 1 || text.length;
        if (!checkLine(text.slice(start, end), line, mayHaveLongNumber, inspection)) return;
        if (inspection.invalid === 0) validEnd = end;
        start = end;
      }
    });

    const offsetOf = (at: number): number =>
      isReadable && at === text.length ? block.length : Buffer.byteLength(text.slice(0, at));
    const [valid, checked] = [offsetOf(validEnd), offsetOf(start)];
    if (valid > 0) await onBytes(block.subarray(0, valid), true);
    if (checked > valid) await onBytes(block.subarray(valid, checked), false);
    if (checked < block.length) return inspectRest(block.subarray(checked), blocks, line, options);
  }
  // The general reader has the error for an input without documents.
  if (inspection.documents === 0) await inspectRest(Buffer.alloc(0), blocks, line, options);
}

function checkLine(
  json: string,
  line: number,
  mayHaveLongNumber: boolean,
  inspection: Inspection,
): boolean {
  if (json.charCodeAt(0) <= 0x20 && BLANK.test(json)) return true;
  try {
    inspection.check(json, line, mayHaveLongNumber);
    return true;
  } catch (error) {
    if (error instanceof SyntaxError || ToolError.isInstance(error)) return false;
    throw error;
  }
}

async function inspectRest(
  first: Buffer,
  later: AsyncIterable<Buffer>,
  line: number,
  { inspection, sandbox, signal, onBytes }: InspectOptions,
): Promise<void> {
  async function* input(): AsyncGenerator<Buffer | string> {
    // Stands for the lines already checked, so that line numbers stay true.
    for (let left = line - 1; left > 0; left -= BLOCK_BYTES)
      yield "\n".repeat(Math.min(left, BLOCK_BYTES));
    await onBytes(first, false);
    yield first;
    for await (const block of later) {
      await onBytes(block, false);
      yield block;
    }
  }

  const limits = { signal, maxPickleBytes: sandbox.maxReadBytes };
  await withInput({ input: input() }, sandbox, limits, async (opened) => {
    if (opened.format !== "json") {
      for await (const value of opened.values) {
        await inspection.batch(() => inspection.check(toJson(value), inspection.documents + 1));
      }
      return;
    }
    for await (const texts of readJson(opened.source, { signal })) {
      await inspection.batch(() => {
        for (const text of texts) inspection.check(heldText(text, sandbox), text.line);
      });
    }
  });
}

function heldText(text: JsonText, { maxReadBytes }: Sandbox): string {
  if (text.byteLength <= maxReadBytes) return text.toString();
  throw new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The document at line ${text.line} is over ${maxReadBytes} bytes, the most that is checked in memory.`,
    suggestion:
      "Raise `maxReadBytes`, or convert a long array to JSON Lines and check its elements.",
  });
}

/** The source in blocks of whole lines. A line longer than `maxBytes` comes in pieces over that. */
async function* lineBlocks(
  source: ByteSource,
  maxBytes: number,
  signal: AbortSignal,
): AsyncGenerator<Buffer> {
  let held: Buffer[] = [];
  let heldBytes = 0;
  for await (const chunk of borrowChunks(source, signal)) {
    for (let start = 0; start < chunk.length; start += BLOCK_BYTES) {
      const piece = chunk.subarray(start, start + BLOCK_BYTES);
      const end = heldBytes > maxBytes ? piece.length : piece.lastIndexOf(LINE_FEED) + 1;
      if (end > 0) {
        yield Buffer.concat([...held, piece.subarray(0, end)]);
        held = [];
        heldBytes = 0;
      }
      held.push(Buffer.from(piece.subarray(end)));
      heldBytes += piece.length - end;
    }
  }
  if (heldBytes > 0) yield Buffer.concat(held);
}

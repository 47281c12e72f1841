import { isUtf8 } from "node:buffer";
import { type JsonText, readJson } from "@toolrail/codecs/json";
import { ToolError, toJson } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { withInput } from "../input/with-input.ts";
import type { Inspection } from "./inspection.ts";

const LINE_BREAKS_AT_ONCE = 64 * 1024;

export interface InspectOptions {
  inspection: Inspection;
  sandbox: Sandbox;
  signal: AbortSignal;
  isLive: boolean;
  /** Gets every byte of the input, in order. `areValid` says that they, and all before, passed. */
  onBytes(bytes: Buffer, areValid: boolean): void | Promise<void>;
}

/** Checks what is not a document per line: indented or concatenated JSON, UTF-16 and pickle. */
export async function inspectRest(
  first: Buffer,
  later: AsyncGenerator<Buffer, void>,
  line: number,
  options: InspectOptions,
): Promise<void> {
  const { inspection, sandbox, isLive, onBytes } = options;
  const held = [first];
  // Most often it is one indented document, which needs no scan to find its end.
  if (!isLive && (await readUpTo(sandbox.maxReadBytes, later, held))) {
    const whole = Buffer.concat(held);
    const isOne =
      isUtf8(whole) && (await inspection.batch(() => inspection.tryCheck(whole.toString(), line)));
    if (isOne) return onBytes(whole, false);
  }

  async function* input(): AsyncGenerator<Buffer | string> {
    // These stand for the lines already checked, so that line numbers stay true.
    for (let left = line - 1; left > 0; left -= LINE_BREAKS_AT_ONCE) {
      yield "\n".repeat(Math.min(left, LINE_BREAKS_AT_ONCE));
    }
    for (const blocks of [held, later]) {
      for await (const block of blocks) {
        await onBytes(block, false);
        yield block;
      }
    }
  }
  await inspectDocuments(input(), options);
}

/** Tells whether the source ended within `maxBytes`. */
async function readUpTo(
  maxBytes: number,
  source: AsyncGenerator<Buffer, void>,
  held: Buffer[],
): Promise<boolean> {
  for (let length = held[0]?.length ?? 0; length <= maxBytes; ) {
    const { value: block } = await source.next();
    if (!block) return true;
    held.push(block);
    length += block.length;
  }
  return false;
}

function inspectDocuments(
  input: AsyncIterable<Buffer | string>,
  options: InspectOptions,
): Promise<void> {
  const { inspection, sandbox, signal, isLive } = options;
  async function inspect(work: () => void): Promise<void> {
    await inspection.batch(work);
    if (isLive) inspection.throwIfInvalid();
  }
  const limits = { signal, maxPickleBytes: sandbox.maxReadBytes };
  return withInput({ input }, sandbox, limits, async (opened) => {
    if (opened.format === "json") {
      for await (const texts of readJson(opened.source, { signal, allowNan: false })) {
        await inspect(() => {
          for (const text of texts) inspection.check(heldText(text, sandbox), text.line);
        });
      }
      return;
    }
    for await (const value of opened.values) {
      await inspect(() => inspection.check(toJson(value), inspection.documents + 1));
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

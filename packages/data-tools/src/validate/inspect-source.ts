import { isUtf8 } from "node:buffer";
import type { ByteSource } from "@toolrail/core";
import { paced } from "../input/write-chunks.ts";
import { type InspectOptions, inspectRest } from "./inspect-rest.ts";
import { lineBlocks } from "./line-blocks.ts";

const BLANK = /^[ \t\r\n]*$/;

/**
 * Checks every document of an input. Ajv needs them parsed anyway, so JSON Lines go straight to
 * `JSON.parse`. From the first line that is no whole document, `inspectRest` takes over.
 */
export async function inspectSource(source: ByteSource, options: InspectOptions): Promise<void> {
  const { inspection, sandbox, signal, isLive, onBytes } = options;
  const blocks = paced(lineBlocks(source, sandbox.maxReadBytes, signal), signal);
  let line = 1;
  for await (const block of blocks) {
    const isReadable = block.length <= sandbox.maxReadBytes && isUtf8(block);
    const text = isReadable ? block.toString() : "";
    const mayBeRounded = inspection.schema.needsExactNumbers(text);
    let start = line === 1 && text.startsWith("\uFEFF") ? 1 : 0;
    let validEnd = 0;

    await inspection.batch(() => {
      for (; start < text.length; line++) {
        const end = text.indexOf("\n", start) + 1 || text.length;
        const json = text.slice(start, end);
        const isBlank = json.charCodeAt(0) <= 0x20 && BLANK.test(json);
        if (!isBlank && !inspection.tryCheck(json, line, mayBeRounded)) return;
        if (inspection.invalid === 0) validEnd = end;
        start = end;
      }
    });

    const offsetOf = (at: number): number =>
      isReadable && at === text.length ? block.length : Buffer.byteLength(text.slice(0, at));
    const [valid, checked] = [offsetOf(validEnd), offsetOf(start)];
    if (valid > 0) await onBytes(block.subarray(0, valid), true);
    // A live stream may never end, so its first invalid document is reported at once.
    if (isLive) inspection.throwIfInvalid();
    if (checked > valid) await onBytes(block.subarray(valid, checked), false);
    if (checked === block.length) continue;
    await inspectRest(block.subarray(checked), blocks, line, options);
    return;
  }
  // That reader has the error for an input without documents.
  if (inspection.documents === 0) await inspectRest(Buffer.alloc(0), blocks, line, options);
}

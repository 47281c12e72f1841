import type { Readable } from "node:stream";
import { type Link, pauseUntil } from "./link.ts";
import { MAX_MESSAGE_BYTES, parseMessage } from "./message.ts";

const NEWLINE = 0x0a;

/** Hands each line of `input` to `link`, no faster than that takes them. */
export function readMessages(input: Readable, link: Link): void {
  let pieces: Buffer[] = [];
  let bytes = 0;

  function finishLine(last: Buffer): void {
    const line = (bytes === 0 ? last : Buffer.concat([...pieces, last])).toString();
    if (bytes > 0) [pieces, bytes] = [[], 0];
    if (line.trim() !== "") link.send(parseMessage(line));
  }

  input.on("data", (chunk: Buffer) => {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      finishLine(chunk.subarray(start, end));
      start = end + 1;
    }
    if (start < chunk.length) pieces.push(chunk.subarray(start));
    bytes += chunk.length - start;
    if (bytes > MAX_MESSAGE_BYTES) {
      input.destroy(new Error(`A message is over ${MAX_MESSAGE_BYTES} bytes long.`));
    } else pauseUntil(input, link.drained());
  });
  input.on("end", () => finishLine(Buffer.alloc(0)));
}

import { isAscii, isUtf8 } from "node:buffer";
import { NO_BYTES } from "./text-encoding.ts";

const LEAD_BYTES = 4096;
const SAMPLE_BYTES = 32 * 1024;

/**
 * The stretch of a text that its encoding is judged by: from a little before its first byte
 * outside ASCII. It is the same however the text is cut into chunks, so whole files, ranges and
 * streams all get the same verdict.
 */
export class Sample {
  #lead: Buffer = NO_BYTES;
  #body: Buffer = NO_BYTES;

  get isEmpty(): boolean {
    return this.#body.length === 0;
  }

  get isFull(): boolean {
    return this.#body.length === SAMPLE_BYTES;
  }

  get bytes(): Buffer {
    return Buffer.concat([this.#lead, this.#body]);
  }

  /** Takes in the next chunk, and tells how many of its bytes still precede all non-ASCII. */
  add(chunk: Buffer): number {
    const plain = this.isEmpty ? asciiLength(chunk) : 0;
    const lead = chunk.subarray(Math.max(0, plain - LEAD_BYTES), plain);
    const body = chunk.subarray(plain, plain + SAMPLE_BYTES - this.#body.length);
    this.#lead = Buffer.concat([this.#lead, lead]).subarray(-LEAD_BYTES);
    this.#body = Buffer.concat([this.#body, body]);
    return plain;
  }

  isUtf8(): boolean {
    // A full sample may end in the middle of a character.
    const cuts = this.isFull ? [0, 1, 2, 3] : [0];
    return cuts.some((cut) => isUtf8(this.#body.subarray(0, this.#body.length - cut)));
  }
}

function asciiLength(bytes: Buffer): number {
  if (isAscii(bytes)) return bytes.length;
  let length = 0;
  while (isAscii(bytes.subarray(length, length + LEAD_BYTES))) length += LEAD_BYTES;
  while ((bytes[length] as number) < 0x80) length++;
  return length;
}

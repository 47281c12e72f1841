import { isAscii } from "node:buffer";
import { NO_BYTES } from "./text-encoding.ts";
import { isMostlyUtf8, isUtf8Start } from "./utf8.ts";

/** The start of a text, where HTML, XML and Python declare their encoding. */
const HEAD_BYTES = 4096;
const DECLARATION = /<(?:meta|\?xml)\s[^<>]*(?:charset|encoding)[^<>]*>|^#.*coding[:=].*/im;
/** The ASCII kept on either side of other characters. More drowns a comment in its code. */
const CONTEXT_BYTES = 48;
/** A text shorter than this needs all of its words. */
const SHORT_BYTES = 512;
const SAMPLE_BYTES = 32 * 1024;
/** How far evidence is looked for, and so the most that a stream holds back. */
const REACH_BYTES = 16 * 1024 * 1024;

const ASCII = "[\\0-\\x7f]";
const CONTEXT = `(${ASCII}{${CONTEXT_BYTES}})`;
const LONG_ASCII_RUN = new RegExp(`(?<!${ASCII})${CONTEXT}${ASCII}+${CONTEXT}`, "g");

/**
 * What a text's encoding is judged by: the 32 KB from its first byte outside ASCII, if they are
 * valid UTF-8. Otherwise long runs of ASCII do not count, so that a stray byte is weighed against
 * characters far behind it. The sample is the same however the text is cut into chunks, so whole
 * files, ranges and streams all get the same verdict.
 */
export class Sample {
  #head = "";
  /** The ASCII just before `#body`. */
  #lead: Buffer = NO_BYTES;
  #body: Buffer = NO_BYTES;
  /** How many bytes of the text `#body` stands for. */
  #covered = 0;
  #isFull = false;

  get isFull(): boolean {
    return this.#isFull;
  }

  get bytes(): Buffer {
    if (this.#head.length < SHORT_BYTES) return Buffer.from(this.#head, "latin1");
    const declaration = DECLARATION.exec(this.#head)?.[0].concat("\n") ?? "";
    return Buffer.concat([
      Buffer.from(declaration, "latin1"),
      this.#lead,
      shortenAscii(this.#body),
    ]);
  }

  /** Takes in the next chunk, and tells how many of its bytes still precede all non-ASCII. */
  add(chunk: Buffer): number {
    const plain = this.#covered === 0 ? asciiLength(chunk) : 0;
    const lead = chunk.subarray(Math.max(0, plain - CONTEXT_BYTES), plain);
    this.#lead = Buffer.concat([this.#lead, lead]).subarray(-CONTEXT_BYTES);
    this.#head += chunk.toString("latin1", 0, HEAD_BYTES - this.#head.length);
    for (let at = plain; at < chunk.length && !this.#isFull; ) {
      const piece = chunk.subarray(at, at + SAMPLE_BYTES - (this.#covered % SAMPLE_BYTES));
      this.#body = Buffer.concat([this.#body, piece]);
      this.#covered += piece.length;
      at += piece.length;
      if (this.#covered % SAMPLE_BYTES === 0) this.#isFull = this.#suffices();
    }
    return plain;
  }

  isUtf8(): boolean {
    return (this.#isFull && isUtf8Start(this.#body)) || isMostlyUtf8(this.#body);
  }

  #suffices(): boolean {
    if (isUtf8Start(this.#body)) return true;
    const old = Math.max(0, this.#body.length - SAMPLE_BYTES - 2 * CONTEXT_BYTES);
    this.#body = Buffer.concat([
      this.#body.subarray(0, old),
      shortenAscii(this.#body.subarray(old)),
    ]);
    return this.#body.length >= SAMPLE_BYTES || this.#covered >= REACH_BYTES;
  }
}

function shortenAscii(bytes: Buffer): Buffer {
  return Buffer.from(bytes.toString("latin1").replace(LONG_ASCII_RUN, "$1$2"), "latin1");
}

function asciiLength(bytes: Buffer): number {
  if (isAscii(bytes)) return bytes.length;
  let length = 0;
  while (isAscii(bytes.subarray(length, length + HEAD_BYTES))) length += HEAD_BYTES;
  while ((bytes[length] as number) < 0x80) length++;
  return length;
}

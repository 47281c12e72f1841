import { isAscii, isUtf8 } from "node:buffer";
import { Byte } from "./byte.ts";
import { MAX_WINDOW_BYTES } from "./json-errors.ts";
import { countContinuations, validLength, wholeCharactersEnd } from "./utf8.ts";

/** Room for the closing NUL, and for reading eight bytes at once from there. */
const PADDING = 8;
export const NO_BYTES: Buffer = /* @__PURE__ */ Buffer.alloc(0);
const NO_VIEW: DataView = /* @__PURE__ */ viewOf(NO_BYTES);

/**
 * The part of the input that is being scanned: what was left of the last chunk, then the next one.
 * It always holds whole UTF-8 characters and then a NUL, and it knows its place in the input.
 */
export class ScanWindow {
  bytes: Buffer = NO_BYTES;
  view: DataView = NO_VIEW;
  /** Where the NUL is. */
  end = 0;
  /** How many bytes of the input came before the window. */
  offset = 0;
  line = 1;
  /** Counts runs of white space, so that a value without any can be copied as it is. */
  gaps = 0;
  /** The bytes at `end` are not UTF-8. */
  isMalformed = false;

  #length = 0;
  #byteUnderNul = 0;
  #isAscii = true;
  #lineStart = 0;
  /** The characters of the current line that came before the window. */
  #earlierColumns = 0;

  /** Part of a character waits after `end` for its other bytes. */
  get endsInCharacter(): boolean {
    return this.end < this.#length;
  }

  /** Drops the bytes before `keepFrom`, adds as much of `chunk` as fits, and says how much. */
  slide(keepFrom: number, chunk: Uint8Array): number {
    if (keepFrom > this.#lineStart) this.#earlierColumns = this.#columnsBefore(keepFrom);
    this.#lineStart = Math.max(0, this.#lineStart - keepFrom);
    this.offset += keepFrom;

    const old = this.bytes;
    const kept = this.#length - keepFrom;
    const taken = Math.min(chunk.length, MAX_WINDOW_BYTES - kept);
    if (kept + taken + PADDING > old.length) {
      this.bytes = Buffer.allocUnsafe(Math.max(kept + taken + PADDING, old.length * 2));
      this.view = viewOf(this.bytes);
    }
    if (kept > 0) {
      old[this.end] = this.#byteUnderNul;
      old.copy(this.bytes, 0, keepFrom, this.#length);
    }
    this.bytes.set(taken < chunk.length ? chunk.subarray(0, taken) : chunk, kept);
    this.#length = kept + taken;
    this.#close();
    return taken;
  }

  skipSpace(start: number): number {
    const { view } = this;
    this.gaps++;
    for (let at = start; ; at++) {
      const byte = view.getUint8(at);
      if (byte === Byte.Space) continue;
      if (byte === Byte.LineFeed) {
        this.line++;
        this.#lineStart = at + 1;
        this.#earlierColumns = 0;
        // Indentation can be most of a pretty-printed document.
        while (view.getInt32(at + 1) === 0x20202020) at += 4;
      } else if (byte !== Byte.CarriageReturn && byte !== Byte.Tab) return at;
    }
  }

  /** Whether a byte order mark is there. It then takes up no column. */
  discountByteOrderMark(at: number): boolean {
    if (this.view.getUint32(at) >>> 8 !== 0xefbbbf) return false;
    this.#earlierColumns--;
    return true;
  }

  /** The line and column of a position on the current line, in characters as editors count. */
  placeOf(at: number): string {
    return `line ${this.line}, column ${this.#columnsBefore(at) + 1}`;
  }

  #columnsBefore(at: number): number {
    const continuations = this.#isAscii ? 0 : countContinuations(this.view, this.#lineStart, at);
    return this.#earlierColumns + at - this.#lineStart - continuations;
  }

  #close(): void {
    this.end = wholeCharactersEnd(this.bytes, this.#length);
    const text = this.bytes.subarray(0, this.end);
    this.#isAscii = isAscii(text);
    this.isMalformed = !this.#isAscii && !isUtf8(text);
    if (this.isMalformed) this.end = validLength(text);
    this.#byteUnderNul = this.view.getUint8(this.end);
    this.bytes[this.end] = 0;
  }
}

function viewOf(bytes: Buffer): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

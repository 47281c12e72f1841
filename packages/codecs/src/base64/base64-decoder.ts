import { cutShort, unexpectedByte } from "./invalid-base64.ts";

/** Small enough that its strings die in the young generation, which keeps memory flat. */
const SLICE_BYTES = 64 * 1024;
/** Digits, a "=", blanks, a line break, or any other single character. */
const TOKEN = /([\w+/-]+)|(=)|([ \t]+)|(\r\n?|\n)|./gs;

/** The room that `write` needs for an input of this length. */
export function decodedSizeBound(inputLength: number): number {
  return Math.ceil(inputLength / 4) * 3 + 3;
}

/**
 * Node decodes base64 at memory speed, but skips what it does not know. It therefore gets only
 * whole groups of four characters: three bytes for each proves that none was skipped. A slice that
 * fails this test is gone through token by token.
 */
export class Base64Decoder {
  /** The digits of an unfinished group. */
  #carry = "";
  #paddingOwed = 0;
  #line = 1;
  /** How many bytes of this line have passed. */
  #column: number;
  #lineHasDigits = false;
  /** Set by the first blank or "=" after a line's digits: no more digits may follow on it. */
  #lineEnder: { byte: number; column: number } | undefined;

  constructor(column: number) {
    this.#column = column;
  }

  /** Decodes into the start of `output`, and gives the number of bytes. */
  write(input: Buffer, output: Buffer): number {
    let length = 0;
    for (let start = 0; start < input.length; start += SLICE_BYTES) {
      const text = input.toString("latin1", start, start + SLICE_BYTES);
      const rest = output.subarray(length);
      length += this.#writePlainLines(text, rest) ?? this.#writeTokens(text, rest);
    }
    return length;
  }

  /** The bytes of a last group without padding. */
  end(): Buffer {
    const last = Buffer.from(this.#carry, "base64");
    // An encoder leaves the spare bits of its last digit zero, so other bits mean a cut.
    const digits = this.#carry.replaceAll("+", "-").replaceAll("/", "_");
    if (this.#paddingOwed > 0 || last.toString("base64url") !== digits) throw cutShort();
    return last;
  }

  #writePlainLines(text: string, output: Buffer): number | undefined {
    if (this.#lineEnder || this.#paddingOwed > 0) return undefined;
    const lines = text.replaceAll("\n", "");
    const digits = this.#carry + lines.replaceAll("\r", "");
    const whole = digits.length - (digits.length % 4);
    const carry = digits.slice(whole);
    if (!/^[\w+/-]*$/.test(carry)) return undefined;
    const length = output.write(digits.slice(0, whole), "base64");
    if (length !== (whole / 4) * 3) return undefined;

    this.#carry = carry;
    this.#lineHasDigits = !/[\r\n]/.test(text.slice(-1));
    this.#line += text.length - lines.length;
    if (lines.length === text.length) this.#column += text.length;
    else this.#column = text.length - text.lastIndexOf("\n") - 1;
    return length;
  }

  #writeTokens(text: string, output: Buffer): number {
    let length = 0;
    let pending = this.#carry;
    for (const [token, digits, padding, blanks, lineBreak] of text.matchAll(TOKEN)) {
      const here = { byte: token.charCodeAt(0), column: this.#column + 1 };
      this.#column += token.length;
      if (digits && !this.#lineEnder && this.#paddingOwed === 0) {
        pending += digits;
        this.#lineHasDigits = true;
      } else if (padding && this.#paddingOwed > 0) {
        this.#paddingOwed--;
        this.#lineEnder ??= here;
      } else if (padding && pending.length % 4 >= 2) {
        this.#paddingOwed = 3 - (pending.length % 4);
        this.#lineEnder ??= here;
        length += output.write(pending, length, "base64");
        pending = "";
      } else if (blanks) {
        if (this.#lineHasDigits) this.#lineEnder ??= here;
      } else if (lineBreak) {
        this.#lineEnder = undefined;
        this.#lineHasDigits = false;
        if (lineBreak !== "\r") this.#startLine();
      } else {
        const { byte, column } = (digits && this.#lineEnder) || here;
        throw unexpectedByte(byte, this.#line, column);
      }
    }
    const whole = pending.length - (pending.length % 4);
    this.#carry = pending.slice(whole);
    return length + output.write(pending.slice(0, whole), length, "base64");
  }

  #startLine(): void {
    this.#line++;
    this.#column = 0;
  }
}

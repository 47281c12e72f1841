import { isUtf8 } from "node:buffer";
import { ToolError } from "@toolrail/core";
import { REPLACEMENT, replacedBytes } from "./utf8.ts";

export const NO_BYTES: Buffer = Buffer.alloc(0);

/** Decodes piece by piece, keeping a character that is split between two pieces. */
export interface Decoder {
  write(bytes: Buffer): string;
  end(): string | undefined;
}

/** One encoding's conversions. None of them adds or removes a byte order mark. */
export interface Codec {
  decode(bytes: Buffer): string;
  /** Gives nothing when a character does not fit. */
  encode(text: string): Buffer | undefined;
  decoder(): Decoder;
}

/**
 * ```ts
 * const encoding = await detectEncoding(bytes);
 * const text = encoding.decode(bytes.subarray(encoding.bom.length));
 * const longer = Buffer.concat([bytes, encoding.encode("One more line\n")]);
 * ```
 * How one file stores its text. Its methods work on any part of the file, so they leave the byte
 * order mark to the caller.
 */
export class TextEncoding {
  /** In lower case, such as `utf-8`, `utf-16le` or `windows-1252`. */
  readonly name: string;
  /** The byte order mark that the file starts with. Empty where it has none. */
  readonly bom: Buffer;
  /** The name comes from statistics, and may be wrong. */
  readonly guessed: boolean;
  readonly #codec: Codec;

  constructor(name: string, codec: Codec, { bom = NO_BYTES, guessed = false } = {}) {
    this.name = name;
    this.bom = bom;
    this.guessed = guessed;
    this.#codec = codec;
  }

  /** Bytes that are not valid become U+FFFD. */
  decode(bytes: Buffer): string {
    return this.#codec.decode(bytes);
  }

  decoder(): Decoder {
    return this.#codec.decoder();
  }

  /** Refuses a character that the encoding does not have. */
  encode(text: string): Buffer {
    const bytes = this.#codec.encode(text);
    if (bytes) return bytes;
    const misfit = [...new Set(text)].find((character) => !this.#codec.encode(character)) ?? text;
    const codePoint = misfit.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
    throw new ToolError({
      code: "NOT_REPRESENTABLE",
      message: `${JSON.stringify(misfit.slice(0, 2))} (U+${codePoint}) cannot be written in ${this.name}.`,
      suggestion: this.#wayAround(),
    });
  }

  /**
   * Encodes text that takes the place of `old`. Whoever read stray bytes there saw U+FFFD, so each
   * of those in `text` becomes its bytes again. Where they cannot be paired, it is refused.
   */
  encodeOver(old: Buffer, text: string): Buffer {
    const isUtf8Text = this.name === "utf-8";
    const hasStrays = (): boolean =>
      isUtf8Text
        ? !isUtf8(old)
        : !this.#codec.encode(this.decode(old))?.equals(old) &&
          this.decode(old).includes(REPLACEMENT);
    if (!text.includes(REPLACEMENT) || !hasStrays()) return this.encode(text);

    const strays = isUtf8Text ? replacedBytes(old) : [];
    const parts = text.split(REPLACEMENT);
    if (parts.length === strays.length + 1) {
      return Buffer.concat(
        parts.flatMap((part, at) => [this.encode(part), strays[at] ?? NO_BYTES]),
      );
    }
    throw new ToolError({
      code: "NOT_REPRESENTABLE",
      message: `"${REPLACEMENT}" stands for bytes of the file that are not ${this.name}, and writing it would lose them.`,
      suggestion: "Edit only the text around it, or replace it with the character that was meant.",
    });
  }

  #wayAround(): string {
    if (this.name.startsWith("utf-"))
      return "It is half of a surrogate pair. Give the whole character, or leave it out.";
    const advice = "Use another character, or write the whole file anew in utf-8.";
    return this.guessed
      ? `${this.name} is a guess: set \`encoding\` if it is wrong. ${advice}`
      : advice;
  }
}

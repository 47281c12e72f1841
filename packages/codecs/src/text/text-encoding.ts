import { ToolError } from "@toolrail/core";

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

  #wayAround(): string {
    if (this.name.startsWith("utf-"))
      return "It is half of a surrogate pair. Give the whole character, or leave it out.";
    const advice = "Use another character, or write the whole file anew in utf-8.";
    return this.guessed
      ? `${this.name} is a guess: set \`encoding\` if it is wrong. ${advice}`
      : advice;
  }
}

import { Byte } from "./byte.ts";
import type { Copier, Output } from "./copier.ts";

export const INDENT = 2;

/** Lays one value out as `JSON.stringify` would, compact or indented, and changes no token. */
export class Layout implements Copier {
  readonly #indented: boolean;
  #depth: number;
  #isInString = false;
  /** The last token opened a container, which stays on its line if it turns out to be empty. */
  #hasJustOpened = false;

  constructor(indented: boolean, depth: number) {
    this.#indented = indented;
    this.#depth = depth;
  }

  copy(bytes: Buffer, start: number, stop: number, output: Output): number {
    const { bytes: target, limit } = output;
    let { length } = output;
    let isInString = this.#isInString;
    let at = start;
    while (at < stop && length < limit) {
      const byte = bytes[at++] as number;
      if (isInString) {
        target[length++] = byte;
        if (byte === Byte.Quote) isInString = false;
        else if (byte === Byte.Backslash) target[length++] = bytes[at++] as number;
      } else if (byte > Byte.Space) {
        isInString = byte === Byte.Quote;
        if (this.#indented) length = this.#putIndented(byte, target, length);
        else target[length++] = byte;
      }
    }
    this.#isInString = isInString;
    output.length = length;
    return at;
  }

  #putIndented(byte: number, target: Buffer, start: number): number {
    const closes = byte === Byte.CloseBrace || byte === Byte.CloseBracket;
    if (closes) this.#depth--;
    let at = closes === this.#hasJustOpened ? start : this.#breakLine(target, start);
    target[at++] = byte;
    this.#hasJustOpened = byte === Byte.OpenBrace || byte === Byte.OpenBracket;
    if (this.#hasJustOpened) this.#depth++;
    else if (byte === Byte.Colon) target[at++] = Byte.Space;
    else if (byte === Byte.Comma) at = this.#breakLine(target, at);
    return at;
  }

  #breakLine(target: Buffer, start: number): number {
    const end = start + 1 + this.#depth * INDENT;
    target[start] = Byte.LineFeed;
    for (let at = start + 1; at < end; at++) target[at] = Byte.Space;
    return end;
  }
}

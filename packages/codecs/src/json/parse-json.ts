import { toBuffer } from "@toolrail/core";
import { markedEncoding } from "../text/byte-order-marks.ts";
import { secondDocument } from "./json-errors.ts";
import { JsonScanner } from "./scanner.ts";
import { buildValue } from "./value-builder.ts";

/** Sixteen digits that are no fraction: the least that an integer needs to lose one in a double. */
const LONG_INTEGER = /(?:^|[^\d.])\d{16}/;

export interface ParseOptions {
  /**
   * Loses nothing that a plain value would: objects become Maps, which keep "2" before "1", and a
   * number with a fraction or an exponent becomes a `NumberLiteral`, which keeps `1.0` and `1.10`.
   */
  exact?: boolean | undefined;
}

/**
 * ```ts
 * parseJson('{"id": 9224851642388483123}'); // { id: 9224851642388483123n }
 * ```
 * Like `JSON.parse`, but an integer that would lose digits becomes a BigInt, an error names its
 * line and column, and bytes may be UTF-8 or UTF-16 with a byte order mark.
 */
export function parseJson(json: string | Uint8Array, options?: ParseOptions): unknown {
  let bytes = toBuffer(json);
  const encoding = markedEncoding(bytes);
  if (encoding?.startsWith("utf-16")) bytes = Buffer.from(new TextDecoder(encoding).decode(bytes));
  return parseValidJson(new OnlyDocument().findIn(bytes), options);
}

/** For one value that a scanner has passed. */
export function parseValidJson(bytes: Buffer, options?: ParseOptions): unknown {
  if (options?.exact) return buildValue(bytes, true);
  const text = bytes.toString();
  return LONG_INTEGER.test(text) ? buildValue(bytes, false) : JSON.parse(text);
}

class OnlyDocument extends JsonScanner {
  #start = 0;
  #end = 0;

  findIn(bytes: Buffer): Buffer {
    this.finish(bytes);
    return bytes.subarray(this.#start, this.#end);
  }

  protected onValueStart(_depth: number, at: number): void {
    if (this.#end > 0) throw secondDocument(this.window.placeOf(at));
    this.#start = this.window.offset + at;
  }

  protected onValueEnd(_depth: number, end: number): void {
    this.#end = this.window.offset + end;
  }
}

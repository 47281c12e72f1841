import { toBuffer } from "@toolrail/core";
import { markedEncoding } from "../text/byte-order-marks.ts";
import { secondDocument } from "./json-errors.ts";
import { type Pausable, runAtOnce } from "./pausable.ts";
import { JsonScanner } from "./scanner.ts";
import { buildValue } from "./value-builder.ts";

/** Sixteen digits that are no fraction: the least that an integer needs to lose one in a double. */
const LONG_INTEGER = /(?:^|[^\d.])\d{16}/;

export interface ValueOptions {
  /**
   * Loses nothing that a plain value would: objects become Maps, which keep "2" before "1", and a
   * number with a fraction or an exponent becomes a `NumberLiteral`, which keeps `1.0` and `1.10`.
   */
  exact?: boolean | undefined;
}

export interface ParseOptions extends ValueOptions {
  /** With false, Python's `NaN`, `Infinity` and `-Infinity` are errors. Default: true. */
  allowNan?: boolean | undefined;
}

/**
 * ```ts
 * parseJson('{"id": 9224851642388483123}'); // { id: 9224851642388483123n }
 * ```
 * Like `JSON.parse`, but an integer that would lose digits becomes a BigInt, an error names its
 * line and column, Python's `NaN` is read, and bytes may be UTF-16 with a byte order mark.
 */
export function parseJson(json: string | Uint8Array, options?: ParseOptions): unknown {
  let bytes = toBuffer(json);
  const encoding = markedEncoding(bytes);
  if (encoding?.startsWith("utf-16")) bytes = Buffer.from(new TextDecoder(encoding).decode(bytes));
  const document = new OnlyDocument().findIn(bytes, options?.allowNan ?? true);
  return runAtOnce(parseValidJson(document, options));
}

/** For one value that a scanner has passed. `JSON.parse` cannot pause, so it gets `maxAtOnce` bytes. */
export function* parseValidJson(
  bytes: Buffer,
  options: ValueOptions | undefined,
  maxAtOnce: number = Number.POSITIVE_INFINITY,
): Pausable<unknown> {
  const exact = options?.exact ?? false;
  if (!exact && bytes.length <= maxAtOnce) {
    const text = bytes.toString();
    const needsCare = LONG_INTEGER.test(text) || text.includes("NaN") || text.includes("Infinity");
    if (!needsCare) return JSON.parse(text);
  }
  return yield* buildValue(bytes, exact);
}

class OnlyDocument extends JsonScanner {
  #start = 0;
  #end = 0;

  findIn(bytes: Buffer, allowNan: boolean): Buffer {
    this.allowNan = allowNan;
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

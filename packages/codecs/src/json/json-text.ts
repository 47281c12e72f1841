import type { JsonKind } from "./byte.ts";
import { Layout } from "./layout.ts";
import { parseValidJson, type ValueOptions } from "./parse-json.ts";
import { type Pausable, runAtOnce } from "./pausable.ts";
import { Spool } from "./spool.ts";

/** `JSON.parse` gets through this much in under 100 ms, whatever it holds. */
const MAX_BYTES_AT_ONCE = 1024 * 1024;

/**
 * ```ts
 * for await (const batch of readJson(stream)) for (const text of batch) use(text.value());
 * ```
 * One valid JSON value as it was written, not yet parsed. Its bytes are borrowed from the reader:
 * use it before asking for the next batch.
 */
export class JsonText {
  constructor(
    readonly kind: JsonKind,
    /** Where it starts in the input. */
    readonly line: number,
    /** How many bytes of the input, as UTF-8, there are up to its end. */
    readonly inputEnd: number,
    /** Its place in a top-level array, where elements were asked for. */
    readonly index: number | undefined,
    /** It is known to hold no white space between its tokens. */
    readonly isCompact: boolean,
    /** A value too large for memory is a whole spool. */
    readonly store: Buffer | Spool,
    readonly start: number,
    readonly end: number,
  ) {}

  get byteLength(): number {
    return this.end - this.start;
  }

  /** Its bytes, in chunks that are each valid until the next is asked for. */
  chunks(): Iterable<Buffer> {
    const { store } = this;
    return store instanceof Spool ? store.chunks() : [store.subarray(this.start, this.end)];
  }

  /** Parses it as `parseJson` does, in memory: check `byteLength` first. */
  value(options?: ValueOptions): unknown {
    return runAtOnce(parseValidJson(this.bytes(), options));
  }

  /** Like `value`, for `runPaced`. */
  parse(options?: ValueOptions): Pausable<unknown> {
    return parseValidJson(this.bytes(), options, MAX_BYTES_AT_ONCE);
  }

  /** Compact JSON, with digits, escapes and key order as they were written. */
  toString(): string {
    const bytes = this.bytes();
    if (this.isCompact) return bytes.toString();
    const output = { bytes: Buffer.allocUnsafe(bytes.length), length: 0, limit: bytes.length };
    new Layout(false, 0).copy(bytes, 0, bytes.length, output);
    return output.bytes.toString("utf8", 0, output.length);
  }

  /** All its bytes, in memory. */
  bytes(): Buffer {
    const { store } = this;
    if (!(store instanceof Spool)) return store.subarray(this.start, this.end);
    return Buffer.concat(Array.from(store.chunks(), (chunk) => Buffer.from(chunk)));
  }
}

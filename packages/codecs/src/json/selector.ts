import { type ByteSource, Pacer } from "@toolrail/core";
import { type JsonKind, kindOf } from "./byte.ts";
import { MAX_WINDOW_BYTES } from "./json-errors.ts";
import { JsonText } from "./json-text.ts";
import { JsonScanner } from "./scanner.ts";
import { Spool } from "./spool.ts";
import { utf8Chunks } from "./utf8-chunks.ts";

/** What a batch aims for. Many more would outlive V8's young generation, and pile up. */
const BATCH_ITEMS = 4096;
/** What fits the window whole, and is scanned too quickly to hold anything up. */
export const SHORT_INPUT_BYTES: number = MAX_WINDOW_BYTES;

/**
 * ```ts
 * class Documents extends JsonSelector<JsonText> {
 *   protected onValueStart(depth, at, firstByte) { this.startCapture(at, firstByte); }
 *   protected onValueEnd(depth, end) { this.endCapture(end); }
 *   protected onDocumentEnd() { this.batch.push(this.takeCapture()); }
 * }
 * ```
 * A scanner that picks values out of one input. Capturing a value only notes where it is; it is
 * copied when it is still wanted as the window moves on.
 */
export abstract class JsonSelector<Item> extends JsonScanner {
  /** What the current chunk has yielded. */
  protected batch: Item[] = [];

  #kind: JsonKind | undefined;
  #start = 0;
  #end = 0;
  #line = 0;
  #inputEnd = 0;
  #gaps = 0;
  #isOpen = false;
  /** The part of the captured value that has left the window. */
  #spool: Spool = new Spool();
  /** Holds a value of the current batch. Only one per chunk can have begun in an earlier one. */
  #lentSpool: Spool = new Spool();

  /** One batch for each chunk that yields items. Those before a fault come before its error. */
  async *read(source: ByteSource, signal?: AbortSignal): AsyncGenerator<Item[], void> {
    const pacer = new Pacer(signal);
    let batchBytes = 8 * BATCH_ITEMS;
    try {
      for await (const chunk of await utf8Chunks(source, signal)) {
        for (let offset = 0; offset < chunk.length; ) {
          const taken = this.feed(chunk.subarray(offset, offset + batchBytes));
          offset += taken;
          batchBytes = Math.ceil((taken * BATCH_ITEMS) / (this.batch.length + 1));
          this.onWindowEnd();
          if (this.batch.length > 0) yield this.batch.splice(0);
          this.#lentSpool.clear();
          if (pacer.due) await pacer.pause();
        }
      }
      this.finish();
      if (this.batch.length > 0) yield this.batch.splice(0);
    } catch (error) {
      if (this.batch.length > 0) yield this.batch;
      throw error;
    } finally {
      this.#spool.clear();
      this.#lentSpool.clear();
    }
  }

  /** All items at once, for UTF-8 of at most `SHORT_INPUT_BYTES`. They stay valid. */
  readShort(bytes: Uint8Array): Item[] {
    this.finish(bytes);
    return this.batch;
  }

  /** The bytes before `keepFrom` are about to go. */
  protected onWindowEnd(): void {
    if (this.#kind === undefined) return;
    const end = this.#isOpen ? this.keepFrom : this.#end;
    this.#spool.append(this.window.bytes.subarray(this.#start, end));
    this.#start = 0;
    this.#end = 0;
  }

  /** Replaces any value captured before. */
  protected startCapture(at: number, firstByte: number): void {
    this.dropCapture();
    this.#kind = kindOf(firstByte);
    this.#start = at;
    this.#line = this.window.line;
    this.#gaps = this.window.gaps;
    this.#isOpen = true;
  }

  protected endCapture(end: number): void {
    this.#end = end;
    this.#inputEnd = this.window.offset + end;
    this.#gaps -= this.window.gaps;
    this.#isOpen = false;
  }

  protected dropCapture(): void {
    this.#kind = undefined;
    if (this.#spool.length > 0) this.#spool.clear();
  }

  protected takeCapture(index?: number): JsonText {
    const kind = this.#kind as JsonKind;
    const isCompact = this.#gaps === 0;
    const line = this.#line;
    const inputEnd = this.#inputEnd;
    const spool = this.#spool;
    const { bytes } = this.window;
    this.#kind = undefined;
    if (spool.length === 0) {
      return new JsonText(kind, line, inputEnd, index, isCompact, bytes, this.#start, this.#end);
    }
    spool.append(bytes.subarray(0, this.#end));
    this.#spool = this.#lentSpool;
    this.#lentSpool = spool;
    return new JsonText(
      kind,
      line,
      inputEnd,
      index,
      isCompact,
      spool.bytes ?? spool,
      0,
      spool.length,
    );
  }
}

import type { ByteSource } from "@toolrail/core";
import { Byte } from "./byte.ts";
import type { JsonText } from "./json-text.ts";
import { JsonSelector } from "./selector.ts";

export interface ReadJsonOptions {
  /** Gives the elements of each top-level array instead of the array. Other documents come whole. */
  elements?: boolean | undefined;
  /** With false, Python's `NaN`, `Infinity` and `-Infinity` are errors. Default: true. */
  allowNan?: boolean | undefined;
  /** Takes comments and trailing commas, and leaves them out of the values. Default: false. */
  allowComments?: boolean | undefined;
  signal?: AbortSignal | undefined;
}

/**
 * ```ts
 * for await (const batch of readJson(process.stdin)) {
 *   for (const text of batch) console.log(text.line, text.value());
 * }
 * ```
 * The documents of JSON, JSON Lines or concatenated JSON, each as soon as its last byte arrives.
 * They come in batches, because waiting once for each would cost more than reading it.
 */
export function readJson(
  source: ByteSource,
  { elements = false, allowNan = true, allowComments = false, signal }: ReadJsonOptions = {},
): AsyncGenerator<JsonText[], void> {
  return new DocumentSelector(elements, allowNan, allowComments).read(source, signal);
}

class DocumentSelector extends JsonSelector<JsonText> {
  readonly #wantsElements: boolean;
  #index = 0;

  constructor(wantsElements: boolean, allowNan: boolean, allowComments: boolean) {
    super();
    this.allowNan = allowNan;
    this.allowComments = allowComments;
    this.#wantsElements = wantsElements;
  }

  protected onValueStart(depth: number, at: number, firstByte: number): void {
    if (depth === 0) {
      this.watchDepth = this.#wantsElements && firstByte === Byte.OpenBracket ? 1 : 0;
      this.#index = 0;
    }
    if (depth === this.watchDepth) this.startCapture(at, firstByte);
  }

  protected onValueEnd(depth: number, end: number): void {
    if (depth === this.watchDepth) this.endCapture(end);
    if (depth === 1) this.batch.push(this.takeCapture(this.#index++));
  }

  protected override onDocumentEnd(): void {
    if (this.watchDepth === 0) this.batch.push(this.takeCapture());
  }
}

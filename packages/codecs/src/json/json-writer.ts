import { type OutputSink, Pacer } from "@toolrail/core";
import { type Copier, LOOKAHEAD_BYTES, type Output, verbatim } from "./copier.ts";
import { MAX_DEPTH } from "./json-errors.ts";
import type { JsonText } from "./json-text.ts";
import { INDENT, Layout } from "./layout.ts";
import { Spool } from "./spool.ts";
import { stringContent } from "./string-content.ts";

const CHUNK_BYTES = 256 * 1024;
/** Two line breaks at the deepest level, with plenty to spare for a starting `depth`. */
const SLACK_BYTES = 4 * INDENT * MAX_DEPTH;
const LINE_BREAK: Buffer = /* @__PURE__ */ Buffer.from("\n");

export interface LayoutOptions {
  indented?: boolean | undefined;
  /** The level of indentation that the value stands at. */
  depth?: number | undefined;
}

/** What is left to write of a value that did not fit the buffer. */
interface Piece {
  readonly copier: Copier;
  readonly store: Buffer | Spool;
  start: number;
  readonly end: number;
}

/**
 * ```ts
 * const writer = new JsonWriter(sink);
 * for await (const batch of readJson(stream)) {
 *   for (const text of batch) writer.print(text);
 *   await writer.flush();
 * }
 * ```
 * Writes JSON values of any size out again without parsing them. Nothing is written until `flush`,
 * which must follow each batch.
 */
export class JsonWriter {
  readonly #sink: OutputSink;
  readonly #pacer: Pacer;
  readonly #output: Output = {
    bytes: Buffer.allocUnsafeSlow(CHUNK_BYTES + SLACK_BYTES),
    limit: CHUNK_BYTES,
    length: 0,
  };
  #pieces: Piece[] = [];

  constructor(sink: OutputSink, signal?: AbortSignal) {
    this.#sink = sink;
    this.#pacer = new Pacer(signal);
  }

  /** A value the way the sink's `format` and `newline` ask for it. */
  print(text: JsonText): void {
    const { format, newline } = this.#sink;
    if (text.kind === "string" && format !== "json") this.string(text);
    else this.json(text, { indented: format === "text" });
    if (newline) this.#add(verbatim, LINE_BREAK, 0, 1);
  }

  json(text: JsonText, { indented = false, depth = 0 }: LayoutOptions = {}): void {
    const copier = text.isCompact && !indented ? verbatim : new Layout(indented, depth);
    this.#add(copier, text.store, text.start, text.end);
  }

  /** The text of a string, without quotes or escapes. */
  string(text: JsonText): void {
    this.#add(stringContent, text.store, text.start + 1, text.end - 1);
  }

  /** Any text, as it is. */
  plain(text: string): void {
    const bytes = text === "\n" ? LINE_BREAK : Buffer.from(text);
    this.#add(verbatim, bytes, 0, bytes.length);
  }

  async flush(): Promise<void> {
    const pieces = this.#pieces;
    this.#pieces = [];
    for (let next = 0; next < pieces.length || this.#output.length > 0; ) {
      next = fill(this.#output, pieces, next);
      const { bytes, length } = this.#output;
      this.#output.length = 0;
      if (length > 0) await this.#sink.write(bytes.subarray(0, length));
      if (this.#pacer.due) await this.#pacer.pause();
    }
  }

  #add(copier: Copier, store: Buffer | Spool, start: number, end: number): void {
    // Most values fit at once, and then cost no object.
    const isNext = this.#pieces.length === 0 && !(store instanceof Spool);
    const rest = isNext ? copier.copy(store, start, end, this.#output) : start;
    if (rest < end) this.#pieces.push({ copier, store, start: rest, end });
  }
}

/** Copies pieces until `output` is full, and gives the index of the first unfinished one. */
function fill(output: Output, pieces: readonly Piece[], first: number): number {
  for (let index = first; index < pieces.length; index++) {
    const piece = pieces[index] as Piece;
    while (piece.start < piece.end) {
      if (output.length >= output.limit) return index;
      piece.start = copySome(piece, output);
    }
  }
  return pieces.length;
}

function copySome({ copier, store, start, end }: Piece, output: Output): number {
  if (!(store instanceof Spool)) return copier.copy(store, start, end, output);
  const chunk = store.read(start);
  const stop = start + chunk.length < store.length ? chunk.length - LOOKAHEAD_BYTES : end - start;
  return start + copier.copy(chunk, 0, stop, output);
}

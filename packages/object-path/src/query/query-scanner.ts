import { JsonScanner, type Pausable } from "@toolrail/codecs/json";
import { ToolError } from "@toolrail/core";
import { decodeKey, isKey, type KeyList } from "../path/key-list.ts";
import { NodeList, Overflow } from "./node-list.ts";

/** Each `..` of a query multiplies the ways in which it can reach a deep value. */
const MAX_VISITS_PER_NODE = 2000;
const SLICE_BYTES = 64 * 1024;
const PAUSE_AFTER_MS = 10;
/** A step is about one visit's work for one node, which costs less than a look at the clock. */
export const STEPS_PER_CLOCK_CHECK = 2000;

/** The rest of a query. It is called as a node starts, and its results for that node go to `out`. */
export type Evaluator = (scanner: QueryScanner, out: NodeList) => void;

/** What an evaluator has yet to do for a node that is being scanned. */
export interface Visit {
  /** A child starts, and is now the scanner's current node. */
  onChild(): void;
  /** The node ends at this position in the window. */
  onEnd(end: number): void;
  /** The window's bytes before this position are about to go. */
  onWindowEnd?(end: number): void;
}

/** Runs an evaluator on each document as it is scanned, and tells its visits what passes. */
export class QueryScanner extends JsonScanner {
  readonly overflow: Overflow = new Overflow();
  /** The current node: its depth, where it starts in the window, and its first byte. */
  depth = 0;
  at = 0;
  firstByte = 0;
  documentLine = 1;
  /** The keys and indexes that lead to the current node, if the evaluator keeps track of them. */
  readonly trail: (string | number | undefined)[] = [];

  protected override allowComments = true;
  #evaluator: Evaluator;
  readonly #out: NodeList;
  readonly #onResults: (results: NodeList) => void;
  readonly #visits: Visit[] = [];
  /** For each depth, where the visits of the node there start in `#visits`. */
  readonly #firstVisits: number[] = [];
  readonly #spareLists: NodeList[] = [];
  /** The latest key, with its quotes, and escaped only as `JSON.stringify` would. */
  #keyBytes: Buffer = Buffer.alloc(0);
  #keyStart = 0;
  #keyEnd = 0;
  #steps = 0;
  #pauseAt = 0;

  /** `onResults` gets those of each document, once that has proved valid. */
  constructor(evaluator: Evaluator, onResults: (results: NodeList) => void) {
    super();
    this.#evaluator = evaluator;
    this.#onResults = onResults;
    this.#out = this.borrowList();
  }

  get bytes(): Buffer {
    return this.window.bytes;
  }

  get line(): number {
    return this.window.line;
  }

  /** Rises with each run of white space. */
  get gaps(): number {
    return this.window.gaps;
  }

  /** For the next document, which starts on `line` of the input. */
  use(evaluator: Evaluator, line: number): void {
    this.#evaluator = evaluator;
    this.window.line = line;
  }

  /** Pauses every few milliseconds, however much work the query makes of a few bytes. */
  *scan(chunk: Buffer): Pausable<void> {
    for (let offset = 0; offset < chunk.length; ) {
      this.#pauseAt = Date.now() + PAUSE_AFTER_MS;
      offset += this.feed(chunk.subarray(offset, offset + SLICE_BYTES));
      while (this.isPaused) {
        yield;
        this.#pauseAt = Date.now() + PAUSE_AFTER_MS;
        this.resume();
      }
      this.#leaveWindow();
      yield;
    }
  }

  *end(): Pausable<void> {
    this.#pauseAt = Number.POSITIVE_INFINITY;
    this.finish();
    yield;
  }

  /** Counts work on the current node towards the next pause. */
  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps < STEPS_PER_CLOCK_CHECK) return;
    this.#steps = 0;
    this.isPaused ||= Date.now() >= this.#pauseAt;
  }

  /** Adds a visit to the current node that hears of its children. Visits end in reverse order. */
  watch(visit: Visit): void {
    this.watchDepth = this.depth + 1;
    this.hold(visit);
  }

  /** Adds a visit that only needs the current node's end. */
  hold(visit: Visit): void {
    const count = this.#visits.push(visit) - (this.#firstVisits[this.depth] as number);
    if (count > MAX_VISITS_PER_NODE) throw tooManyVisits();
  }

  borrowList(): NodeList {
    return this.#spareLists.pop() ?? new NodeList(this.overflow);
  }

  giveBack(list: NodeList): void {
    list.truncate(0);
    this.#spareLists.push(list);
  }

  hasKey(quotedKey: Buffer): boolean {
    return isKey(quotedKey, this.#keyBytes, this.#keyStart, this.#keyEnd);
  }

  key(): string {
    return decodeKey(this.#keyBytes, this.#keyStart, this.#keyEnd);
  }

  noteKeyIn(keys: KeyList): void {
    if (this.#keyBytes === this.window.bytes) keys.add(this.#keyStart, this.#keyEnd);
    else keys.addDecoded(this.key(), this.window.bytes);
  }

  protected override onKey(_depth: number, start: number, end: number, hasEscapes: boolean): void {
    this.#keyBytes = this.window.bytes;
    this.#keyStart = start;
    this.#keyEnd = end;
    if (hasEscapes) this.#keepKey(Buffer.from(JSON.stringify(this.key())));
  }

  protected onValueStart(depth: number, at: number, firstByte: number): void {
    const visits = this.#visits;
    const count = visits.length;
    this.depth = depth;
    this.at = at;
    this.firstByte = firstByte;
    this.#firstVisits[depth] = count;
    if (depth === 0) {
      this.documentLine = this.window.line;
      this.#evaluator(this, this.#out);
      return;
    }
    for (let index = this.#firstVisits[depth - 1] as number; index < count; index++) {
      (visits[index] as Visit).onChild();
    }
  }

  protected onValueEnd(depth: number, end: number): void {
    const visits = this.#visits;
    const first = this.#firstVisits[depth] as number;
    this.spend(visits.length);
    while (visits.length > first) (visits.pop() as Visit).onEnd(end);
    this.watchDepth = depth;
  }

  protected override onDocumentEnd(): void {
    this.#onResults(this.#out);
    this.#out.truncate(0);
  }

  #leaveWindow(): void {
    for (const visit of this.#visits) visit.onWindowEnd?.(this.keepFrom);
    // The key's value may start in the next window.
    if (this.#keyBytes !== this.window.bytes) return;
    this.#keepKey(Buffer.from(this.#keyBytes.subarray(this.#keyStart, this.#keyEnd)));
  }

  #keepKey(quotedKey: Buffer): void {
    this.#keyBytes = quotedKey;
    this.#keyStart = 0;
    this.#keyEnd = quotedKey.length;
  }
}

function tooManyVisits(): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The query reaches one value in more than ${MAX_VISITS_PER_NODE} ways.`,
    suggestion: "Use fewer .. segments, or fewer selectors in each.",
  });
}

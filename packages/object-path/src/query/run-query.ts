import { type JsonText, type Pausable, readJson, Spool, utf8Chunks } from "@toolrail/codecs/json";
import { type ByteSource, Pacer } from "@toolrail/core";
import type { RootPass } from "./compile-query.ts";
import { NodeList } from "./node-list.ts";
import { type Evaluator, QueryScanner } from "./query-scanner.ts";
import { readRecords } from "./records.ts";

/** Results are handed over before they outgrow memory. */
const READY_BYTES = 16 * 1024;
const LINE_BREAK: Buffer = /* @__PURE__ */ Buffer.from("\n");

type Batches<Result = void> = AsyncGenerator<(JsonText | undefined)[], Result>;

export interface QuerySummary {
  documents: number;
  hasFound: boolean;
}

/** The results of each document once it has proved valid. Those before a fault come before its error. */
export function runQuery(
  source: ByteSource,
  evaluate: Evaluator,
  rootPasses: readonly RootPass[],
  signal: AbortSignal | undefined,
): Batches<QuerySummary> {
  return new QueryRun(evaluate, rootPasses, signal).read(source);
}

class QueryRun {
  readonly #scanner: QueryScanner;
  readonly #pacer: Pacer;
  /** The results of finished documents, and the spools that they lie in. */
  readonly #ready: NodeList;
  readonly #readySpools: Spool[] = [];
  readonly #summary: QuerySummary = { documents: 0, hasFound: false };
  /** While a root pass runs: where its results go. They must last through the passes after it. */
  #rootResults: NodeList | undefined;

  constructor(
    private readonly evaluate: Evaluator,
    private readonly rootPasses: readonly RootPass[],
    private readonly signal: AbortSignal | undefined,
  ) {
    this.#scanner = new QueryScanner(evaluate, (results) => this.#take(results));
    this.#ready = new NodeList(this.#scanner.overflow);
    this.#pacer = new Pacer(signal);
  }

  async *read(source: ByteSource): Batches<QuerySummary> {
    const { signal } = this;
    try {
      if (this.rootPasses.length > 0) {
        for await (const documents of readJson(source, { allowComments: true, signal })) {
          yield* this.#run(this.#scanRepeatedly(documents));
        }
      } else {
        for await (const chunk of await utf8Chunks(source, signal)) {
          yield* this.#run(this.#scanner.scan(chunk));
        }
        yield* this.#run(this.#scanner.end());
      }
      return this.#summary;
    } finally {
      for (const spool of [...this.#readySpools, this.#scanner.overflow.spool]) spool.clear();
    }
  }

  async *#run(work: Pausable<void>): Batches {
    const pacer = this.#pacer;
    try {
      while (!work.next().done) {
        if (this.#readySpools.length > 0 || this.#ready.length > READY_BYTES)
          yield* this.#handOver();
        if (pacer.due) await pacer.pause();
      }
    } catch (error) {
      if (!this.signal?.aborted) yield* this.#handOver();
      throw error;
    }
    yield* this.#handOver();
  }

  async *#handOver(): Batches {
    const pacer = this.#pacer;
    try {
      for (const batch of readRecords(this.#ready)) {
        if (batch.length > 0) yield batch;
        if (pacer.due) await pacer.pause();
      }
    } finally {
      this.#ready.truncate(0);
      for (const spool of this.#readySpools.splice(0)) spool.clear();
    }
  }

  *#scanRepeatedly(documents: readonly JsonText[]): Pausable<void> {
    const scanner = this.#scanner;
    for (const document of documents) {
      const lists = this.rootPasses.map(() => scanner.borrowList());
      for (const [index, pass] of this.rootPasses.entries()) {
        this.#rootResults = lists[index] as NodeList;
        yield* this.#scanOnce(document, pass.evaluate);
        pass.onResults(this.#rootResults);
      }
      this.#rootResults = undefined;
      yield* this.#scanOnce(document, this.evaluate);
      for (const list of lists) scanner.giveBack(list);
    }
  }

  *#scanOnce(document: JsonText, evaluate: Evaluator): Pausable<void> {
    this.#scanner.use(evaluate, document.line);
    for (const chunk of document.chunks()) yield* this.#scanner.scan(chunk);
    // A document that is only a number has not ended before something follows it.
    yield* this.#scanner.scan(LINE_BREAK);
  }

  #take(results: NodeList): void {
    (this.#rootResults ?? this.#ready).append(results);
    if (this.#rootResults) return;
    this.#summary.documents++;
    this.#summary.hasFound ||= results.length > 0;
    const { overflow } = this.#scanner;
    if (overflow.spool.length === 0) return;
    // The next document gets a spool of its own, so that this one can go once it has been read.
    this.#readySpools.push(overflow.spool);
    overflow.spool = new Spool();
  }
}

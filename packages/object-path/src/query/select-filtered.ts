import { isContainer } from "./capture.ts";
import type { NodeList } from "./node-list.ts";
import type { Evaluator, QueryScanner, Visit } from "./query-scanner.ts";

/** A part of a filter. It gets what each of the filter's subqueries found in one child. */
export type Expression<Value> = (found: readonly NodeList[]) => Value;

export interface Filter {
  readonly subqueries: readonly Evaluator[];
  readonly accepts: Expression<boolean>;
  /** Called as each child starts. */
  readonly prepare: (scanner: QueryScanner) => void;
}

/** The rest of the query runs on each child beside the filter, and is taken back if that fails. */
export function selectFiltered(filter: Filter, next: Evaluator): Evaluator {
  return (scanner, out) => {
    if (isContainer(scanner)) scanner.watch(new FilterVisit(scanner, out, filter, next));
  };
}

class FilterVisit implements Visit {
  readonly #verdict: Verdict;

  constructor(
    private readonly scanner: QueryScanner,
    private readonly out: NodeList,
    private readonly filter: Filter,
    private readonly next: Evaluator,
  ) {
    const found = filter.subqueries.map(() => scanner.borrowList());
    this.#verdict = new Verdict(out, filter.accepts, found);
  }

  onChild(): void {
    const { scanner, out } = this;
    const { subqueries } = this.filter;
    this.filter.prepare(scanner);
    this.#verdict.start = out.length;
    // First, so that it ends last.
    scanner.hold(this.#verdict);
    for (let index = 0; index < subqueries.length; index++) {
      const list = this.#verdict.found[index] as NodeList;
      list.truncate(0);
      (subqueries[index] as Evaluator)(scanner, list);
    }
    this.next(scanner, out);
  }

  onEnd(): void {
    for (const list of this.#verdict.found) this.scanner.giveBack(list);
  }
}

class Verdict implements Visit {
  /** Where the results of the current child start. */
  start = 0;

  constructor(
    private readonly out: NodeList,
    private readonly accepts: Expression<boolean>,
    readonly found: readonly NodeList[],
  ) {}

  onChild(): void {}

  onEnd(): void {
    const { out, start } = this;
    if (out.length > start && !this.accepts(this.found)) out.truncate(start);
  }
}

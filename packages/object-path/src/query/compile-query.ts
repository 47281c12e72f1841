import { countCharacters } from "@toolrail/codecs/json";
import { captureScalar, captureValue, captureWithPath, countNode } from "./capture.ts";
import { COMPARISONS } from "./compare.ts";
import type { NodeList } from "./node-list.ts";
import { Container, onlyValue } from "./only-value.ts";
import { Patterns } from "./patterns.ts";
import { type Evaluator, type QueryScanner, STEPS_PER_CLOCK_CHECK } from "./query-scanner.ts";
import { selectAll, selectDescendants, selectEach, selectName, withTrail } from "./select.ts";
import { type Expression, type Filter, selectFiltered } from "./select-filtered.ts";
import { selectIndex, selectSlice } from "./select-slice.ts";
import type { Operand, Segment, Selector, Subquery, Test } from "./syntax.ts";

const CHILDREN: Segment = { isDescendant: false, selectors: [{ type: "wildcard" }] };

/** A `$…` inside a filter. It gets a pass over each document before the query itself. */
export interface RootPass {
  readonly evaluate: Evaluator;
  onResults(results: NodeList): void;
}

/** A query as evaluators for the scanner. It has state, and serves one input. */
export class CompiledQuery {
  readonly evaluate: Evaluator;
  /** In the order in which they must run. */
  readonly rootPasses: RootPass[] = [];
  /** The patterns of `match` and `search`; `undefined` for one that comes from the data. */
  readonly patternsUsed: unknown[] = [];
  readonly patterns: Patterns = new Patterns();
  /** The work of the tests compiled so far. One whose work depends on the data counts as a lot. */
  #steps = 0;

  constructor(segments: readonly Segment[], withPaths: boolean) {
    const evaluate = this.#segments(segments, withPaths ? captureWithPath : captureValue);
    const descends = segments.some(({ isDescendant }) => isDescendant);
    const depth = descends ? Number.POSITIVE_INFINITY : segments.length;
    this.evaluate = withPaths ? withTrail(evaluate, depth) : evaluate;
  }

  #segments(segments: readonly Segment[], last: Evaluator): Evaluator {
    return segments.reduceRight((next, { isDescendant, selectors }) => {
      const select = selectEach(selectors.map((selector) => this.#selector(selector, next)));
      return isDescendant ? selectDescendants(select) : select;
    }, last);
  }

  #selector(selector: Selector, next: Evaluator): Evaluator {
    switch (selector.type) {
      case "name":
        return selectName(selector.name, next);
      case "index":
        return selectIndex(selector.index, next);
      case "slice":
        return selectSlice(selector, next);
      case "wildcard":
        return selectAll(next);
      case "filter":
        return selectFiltered(this.#filter(selector.test), next);
    }
  }

  #filter(test: Test): Filter {
    const subqueries: Evaluator[] = [];
    const stepsBefore = this.#steps;
    const accepts = this.#test(test, subqueries);
    const steps = this.#steps - stepsBefore;
    const prepare = (scanner: QueryScanner): void => {
      scanner.spend(steps);
      this.patterns.renewAllowance();
    };
    return { subqueries, accepts, prepare };
  }

  /** Adds the evaluators of the test's `@…` queries to `subqueries`. */
  #test(test: Test, subqueries: Evaluator[]): Expression<boolean> {
    this.#steps++;
    switch (test.type) {
      case "or":
      case "and": {
        const parts = test.tests.map((part) => this.#test(part, subqueries));
        const decisive = test.type === "or";
        return (found) => {
          for (const part of parts) if (part(found) === decisive) return decisive;
          return !decisive;
        };
      }
      case "not": {
        const inner = this.#test(test.test, subqueries);
        return (found) => !inner(found);
      }
      case "query":
        return this.#subquery(test, countNode, ({ length }) => length > 0, subqueries);
      case "compare":
        return this.#comparison(test, subqueries);
      case "match":
      case "search": {
        this.patternsUsed.push(test.pattern.type === "literal" ? test.pattern.value : undefined);
        this.#steps += STEPS_PER_CLOCK_CHECK;
        const textOf = this.#operand(test.text, subqueries);
        const patternOf = this.#operand(test.pattern, subqueries);
        return (found) => {
          const [text, pattern] = [textOf(found), patternOf(found)];
          if (typeof text !== "string" || typeof pattern !== "string") return false;
          return this.patterns.test(pattern, text, test.type === "match");
        };
      }
    }
  }

  #comparison(
    { operator, left, right }: Test & { type: "compare" },
    subqueries: Evaluator[],
  ): Expression<boolean> {
    const compare = COMPARISONS[operator];
    const needsContainers = left.type === "query" && right.type === "query";
    if (needsContainers) this.#steps += STEPS_PER_CLOCK_CHECK;
    const capture = needsContainers ? captureValue : captureScalar;
    const leftOf = this.#operand(left, subqueries, capture);
    const rightOf = this.#operand(right, subqueries, capture);
    return (found) => {
      const a = leftOf(found);
      const b = rightOf(found);
      return a instanceof Container && b instanceof Container
        ? compare(a.value, b.value)
        : compare(a, b);
    };
  }

  #operand(
    operand: Operand,
    subqueries: Evaluator[],
    capture = captureScalar,
  ): Expression<unknown> {
    switch (operand.type) {
      case "literal":
        return () => operand.value;
      case "query":
        return this.#subquery(operand, capture, onlyValue, subqueries);
      case "count":
        return this.#subquery(operand.of, countNode, ({ length }) => length, subqueries);
      case "length": {
        const { of } = operand;
        const subjectOf = this.#operand(of, subqueries);
        // Counting the children of a container spares building it.
        const children = of.type === "query" && { ...of, segments: [...of.segments, CHILDREN] };
        const sizeOf = children && this.#operand({ type: "count", of: children }, subqueries);
        return (found) => {
          const value = subjectOf(found);
          if (typeof value === "string") return countCharacters(value);
          return sizeOf && value instanceof Container ? sizeOf(found) : undefined;
        };
      }
    }
  }

  #subquery<Value>(
    { isAbsolute, segments }: Subquery,
    last: Evaluator,
    read: (results: NodeList) => Value,
    subqueries: Evaluator[],
  ): Expression<Value> {
    const evaluate = this.#segments(segments, last);
    if (!isAbsolute) {
      const index = subqueries.push(evaluate) - 1;
      return (found) => read(found[index] as NodeList);
    }
    let value: Value;
    this.rootPasses.push({
      evaluate,
      onResults(results) {
        value = read(results);
      },
    });
    return () => value;
  }
}

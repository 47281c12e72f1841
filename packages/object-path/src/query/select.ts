import { Byte } from "@toolrail/codecs/json";
import { isContainer } from "./capture.ts";
import type { NodeList } from "./node-list.ts";
import type { Evaluator, QueryScanner, Visit } from "./query-scanner.ts";

// Each function makes the evaluator of one part of a query from `next`, that of the rest.

/** Of duplicate keys the last counts, as it does for `JSON.parse`. */
export function selectName(name: string, next: Evaluator): Evaluator {
  const quotedKey = Buffer.from(JSON.stringify(name));
  return (scanner, out) => {
    if (scanner.firstByte !== Byte.OpenBrace) return;
    scanner.watch(new NameVisit(scanner, out, quotedKey, next));
  };
}

export function selectAll(next: Evaluator): Evaluator {
  return (scanner, out) => {
    if (isContainer(scanner)) scanner.watch(new ChildrenVisit(scanner, out, next));
  };
}

/** Runs all at once, and gives their results one after the other. */
export function selectEach([first, ...others]: readonly Evaluator[]): Evaluator {
  if (others.length === 0) return first as Evaluator;
  const reversed = others.toReversed();
  return (scanner, out) => {
    if (!isContainer(scanner)) return;
    for (const evaluate of reversed) {
      const visit = new LaterResults(scanner, out);
      scanner.hold(visit);
      evaluate(scanner, visit.list);
    }
    (first as Evaluator)(scanner, out);
  };
}

/** A node's own results come before those of its descendants, though they may be found after. */
export function selectDescendants(select: Evaluator): Evaluator {
  return function descend(scanner, out) {
    if (!isContainer(scanner)) return;
    scanner.watch(new LaterResults(scanner, out, descend));
    select(scanner, out);
  };
}

/** Keeps the scanner's `trail` for all that `evaluate` may reach, down to `depth`. */
export function withTrail(evaluate: Evaluator, depth: number): Evaluator {
  return (scanner, out) => {
    keepTrail(scanner, depth);
    evaluate(scanner, out);
  };
}

function keepTrail(scanner: QueryScanner, maxDepth: number): void {
  const { depth, firstByte } = scanner;
  if (depth === maxDepth || !isContainer(scanner)) return;
  let index = 0;
  scanner.watch({
    onChild() {
      // A scalar's key is still the scanner's latest if it is captured, and most are not.
      if (firstByte === Byte.OpenBracket) scanner.trail[depth] = index++;
      else scanner.trail[depth] = isContainer(scanner) ? scanner.key() : undefined;
      keepTrail(scanner, maxDepth);
    },
    onEnd() {},
  });
}

class NameVisit implements Visit {
  readonly #start: number;

  constructor(
    private readonly scanner: QueryScanner,
    private readonly out: NodeList,
    private readonly quotedKey: Buffer,
    private readonly next: Evaluator,
  ) {
    this.#start = out.length;
  }

  onChild(): void {
    if (!this.scanner.hasKey(this.quotedKey)) return;
    this.out.truncate(this.#start);
    this.next(this.scanner, this.out);
  }

  onEnd(): void {}
}

class ChildrenVisit implements Visit {
  constructor(
    private readonly scanner: QueryScanner,
    private readonly out: NodeList,
    private readonly next: Evaluator,
  ) {}

  onChild(): void {
    this.next(this.scanner, this.out);
  }

  onEnd(): void {}
}

/** Results that join `out` at the node's end, behind all that it has by then. */
class LaterResults implements Visit {
  readonly list: NodeList;

  constructor(
    private readonly scanner: QueryScanner,
    private readonly out: NodeList,
    private readonly forChildren?: Evaluator,
  ) {
    this.list = scanner.borrowList();
  }

  onChild(): void {
    this.forChildren?.(this.scanner, this.list);
  }

  onEnd(): void {
    this.out.append(this.list);
    this.scanner.giveBack(this.list);
  }
}

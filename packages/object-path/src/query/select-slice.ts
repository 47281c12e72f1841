import { Byte } from "@toolrail/codecs/json";
import { ToolError } from "@toolrail/core";
import type { Slice } from "../path/parse-path.ts";
import type { NodeList } from "./node-list.ts";
import type { Evaluator, QueryScanner, Visit } from "./query-scanner.ts";

/** For each of these elements, the place of its results is held in memory. */
const MAX_UNDECIDED_ELEMENTS = 500_000;

export function selectIndex(index: number, next: Evaluator): Evaluator {
  return selectSlice({ type: "slice", start: index, end: index + 1 || undefined, step: 1 }, next);
}

export function selectSlice(slice: Slice, next: Evaluator): Evaluator {
  const { start = 0, end = 0, step } = slice;
  const SliceVisit = start >= 0 && end >= 0 && step > 0 ? ForwardVisit : LookBackVisit;
  return (scanner, out) => {
    if (scanner.firstByte !== Byte.OpenBracket || step === 0) return;
    scanner.watch(new SliceVisit(scanner, out, slice, next));
  };
}

/** An element's index alone says whether it is in the slice. */
class ForwardVisit implements Visit {
  #index = 0;

  constructor(
    private readonly scanner: QueryScanner,
    private readonly out: NodeList,
    private readonly slice: Slice,
    private readonly next: Evaluator,
  ) {}

  onChild(): void {
    if (mayBeInSlice(this.#index++, this.slice)) this.next(this.scanner, this.out);
  }

  onEnd(): void {}
}

/** Only the array's end tells which elements count, or in what order, so all results wait for it. */
class LookBackVisit implements Visit {
  readonly #list: NodeList;
  /** How many of the last elements may turn out to be in the slice, or to end it. */
  readonly #reach: number;
  /** Where the results of those elements start in `#list`: a ring, by index. */
  readonly #marks: number[] = [];
  #count = 0;

  constructor(
    private readonly scanner: QueryScanner,
    private readonly out: NodeList,
    private readonly slice: Slice,
    private readonly next: Evaluator,
  ) {
    const { start = 0, end = 0, step } = slice;
    this.#list = scanner.borrowList();
    if (step > 0) this.#reach = start < 0 ? -start : -end;
    else this.#reach = end < 0 ? -end : Number.POSITIVE_INFINITY;
  }

  onChild(): void {
    const { slice } = this;
    const index = this.#count++;
    if (this.#reach === 1 && slice.start === -1) this.#list.truncate(0);
    const slot = index % this.#reach;
    if (slot === MAX_UNDECIDED_ELEMENTS) throw looksTooFarBack();
    this.#marks[slot] = this.#list.length;
    if (mayBeInSlice(index, slice)) this.next(this.scanner, this.#list);
  }

  onEnd(): void {
    const { start, end, step } = this.slice;
    const count = this.#count;
    const lowest = step > 0 ? 0 : -1;
    const clamp = (bound: number): number =>
      Math.min(Math.max(bound < 0 ? count + bound : bound, lowest), count + lowest);
    const first = clamp(start ?? (step > 0 ? 0 : count));
    const stop = clamp(end ?? (step > 0 ? count : -count - 1));

    if (step > 0 && (start ?? 0) >= 0) this.out.append(this.#list, 0, this.#markOf(stop));
    else {
      for (let index = first; step > 0 ? index < stop : index > stop; index += step) {
        this.out.append(this.#list, this.#markOf(index), this.#markOf(index + 1));
      }
    }
    this.scanner.giveBack(this.#list);
  }

  #markOf(index: number): number {
    return index === this.#count ? this.#list.length : (this.#marks[index % this.#reach] as number);
  }
}

/** False where the bounds that count from the array's start leave an element out. */
function mayBeInSlice(index: number, { start, end = -1, step }: Slice): boolean {
  if (step < 0) return index > end && (start === undefined || start < 0 || index <= start);
  if (end >= 0 && index >= end) return false;
  const first = start ?? 0;
  return first < 0 || (index >= first && (index - first) % step === 0);
}

function looksTooFarBack(): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `An index or a slice may look back over ${MAX_UNDECIDED_ELEMENTS} elements, and this array has more.`,
    suggestion: "Count from the array's start, with a positive step.",
  });
}

import { Byte, kindOf } from "@toolrail/codecs/json";
import { KeyList } from "../path/key-list.ts";
import type { PatternSegment } from "../path/parse-path.ts";
import { toStep } from "../path/path-steps.ts";
import { captureValue, isContainer } from "./capture.ts";
import type { NodeList } from "./node-list.ts";
import type { Evaluator, QueryScanner, Visit } from "./query-scanner.ts";
import { addRecord, Tag } from "./records.ts";
import { selectAll, selectName } from "./select.ts";
import { selectIndex, selectSlice } from "./select-slice.ts";

const NO_BYTES: Buffer = /* @__PURE__ */ Buffer.alloc(0);

/** One segment of a path, with all that is needed to say where the path breaks off. */
interface Level {
  readonly segments: readonly PatternSegment[];
  readonly level: number;
  readonly quotedKey: Buffer;
  readonly strict: boolean;
}

/**
 * A path with wildcards or slices, such as `.items[].name`. It selects as a query does, but where
 * a query would find nothing, it leaves a record that the path is missing.
 */
export function compilePattern(segments: readonly PatternSegment[], strict: boolean): Evaluator {
  return segments.reduceRight((next: Evaluator, segment, level): Evaluator => {
    const select = selectorOf(segment, next);
    const quotedKey = Buffer.from(JSON.stringify(String(segment)));
    const place: Level = { segments, level, quotedKey, strict };
    return (scanner, out) => {
      const visit = new PathVisit(scanner, out, place);
      if (!isContainer(scanner)) return visit.onEnd();
      scanner.watch(visit);
      select(scanner, out);
    };
  }, captureValue);
}

function selectorOf(segment: PatternSegment, next: Evaluator): Evaluator {
  if (typeof segment === "object") {
    return segment.type === "wildcard" ? selectAll(next) : selectSlice(segment, next);
  }
  const { key, index } = toStep(segment);
  const byName = selectName(key, next);
  if (index === undefined) return byName;
  const byIndex = selectIndex(index, next);
  return (scanner, out) => (scanner.firstByte === Byte.OpenBrace ? byName : byIndex)(scanner, out);
}

/** Sees whether a node has what its segment asks for, and what it has instead. */
class PathVisit implements Visit {
  readonly #firstByte: number;
  readonly #segment: PatternSegment;
  #keys: KeyList | undefined;
  #size = 0;
  #hasKey = false;

  constructor(
    private readonly scanner: QueryScanner,
    private readonly out: NodeList,
    private readonly place: Level,
  ) {
    this.#firstByte = scanner.firstByte;
    this.#segment = place.segments[place.level] as PatternSegment;
  }

  onChild(): void {
    const { scanner } = this;
    const isArray = this.#firstByte === Byte.OpenBracket;
    const index = this.#size++;
    if (typeof this.#segment === "object") {
      scanner.trail[this.place.level] = isArray ? index : scanner.key();
    } else if (!isArray && !this.#hasKey) {
      this.#hasKey = scanner.hasKey(this.place.quotedKey);
      if (this.#hasKey) return;
      this.#keys ??= new KeyList();
      scanner.noteKeyIn(this.#keys);
    }
  }

  onWindowEnd(): void {
    this.#keys?.decode(this.scanner.bytes);
  }

  onEnd(): void {
    if (this.#isFound()) return;
    addRecord(this.out, Tag.Missing, 0, this.place.strict ? this.#error() : NO_BYTES);
  }

  #isFound(): boolean {
    const segment = this.#segment;
    if (this.#firstByte === Byte.OpenBrace) {
      return this.#hasKey || (typeof segment === "object" && segment.type === "wildcard");
    }
    if (this.#firstByte !== Byte.OpenBracket) return false;
    if (typeof segment === "object") return true;
    const { index } = toStep(segment);
    return index !== undefined && index >= -this.#size && index < this.#size;
  }

  /** The arguments of `pathNotFound`. It is not thrown now: a duplicate key or the end of a slice may yet take it back. */
  #error(): Buffer {
    const { scanner } = this;
    const { segments, level } = this.place;
    const reached = segments.map((segment, at) =>
      at < level && typeof segment === "object" ? (scanner.trail[at] as string | number) : segment,
    );
    const keys = this.#keys?.decode(scanner.bytes) ?? [];
    const deadEnd = { level, kind: kindOf(this.#firstByte), size: this.#size, keys };
    return Buffer.from(JSON.stringify([reached, deadEnd, scanner.documentLine]));
  }
}

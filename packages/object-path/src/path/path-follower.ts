import { type JsonKind, JsonSelector, type JsonText, kindOf } from "@toolrail/codecs/json";
import { decodeKey, isKey, KeyList } from "./key-list.ts";
import { pathNotFound } from "./path-not-found.ts";
import type { PathStep } from "./path-steps.ts";

export interface Route {
  readonly steps: readonly PathStep[];
  readonly strict: boolean;
  /** On a second pass, where the array that is now the whole input stood in the first. */
  readonly origin?: {
    readonly level: number;
    readonly line: number;
    readonly documentLine: number;
  };
}

/** Only at its end is it known which element of an array is, say, the last but one. */
export class SecondPass {
  constructor(
    readonly array: JsonText,
    readonly route: Route,
  ) {}
}

/** What one document gives; `undefined` where the path is missing and that is allowed. */
export type Outcome = JsonText | undefined | SecondPass;

/** A step's container, as far as it has been scanned. */
interface Frame {
  readonly step: PathStep;
  readonly quotedKey: Buffer;
  isArray: boolean;
  size: number;
}

/**
 * Follows a path through each document as it is scanned. Every match replaces the one before, which
 * is all that it takes for the last of duplicate keys to win and for [-1] to find the last element.
 */
export class PathFollower extends JsonSelector<Outcome> {
  protected override allowComments = true;
  readonly #route: Route;
  readonly #frames: readonly Frame[];
  readonly #keys = new KeyList();
  /** The depth and kind of the latest value on the path. */
  #reached = 0;
  #kind: JsonKind = "null";
  #isCapturing = false;
  #keyMatches = false;
  #documentLine = 1;

  constructor(route: Route) {
    super();
    this.#route = route;
    this.#frames = route.steps.slice(route.origin?.level).map((step) => {
      return { step, quotedKey: Buffer.from(JSON.stringify(step.key)), isArray: false, size: 0 };
    });
    this.window.line = route.origin?.line ?? 1;
  }

  protected override onKey(depth: number, start: number, end: number, hasEscapes: boolean): void {
    const frame = this.#frames[depth - 1] as Frame;
    const { bytes } = this.window;
    frame.size++;
    this.#keyMatches = hasEscapes
      ? decodeKey(bytes, start, end) === frame.step.key
      : isKey(frame.quotedKey, bytes, start, end);
    if (this.#reached < depth) this.#keys.add(start, end);
  }

  protected onValueStart(depth: number, at: number, firstByte: number): void {
    if (depth === 0) this.#documentLine = this.window.line;
    else if (!this.#matches(this.#frames[depth - 1] as Frame)) return;

    const kind = kindOf(firstByte);
    this.#reached = depth;
    this.#kind = kind;
    this.#keys.clear();
    this.#isCapturing = depth === this.#frames.length;
    if (!this.#isCapturing) {
      const frame = this.#frames[depth] as Frame;
      frame.isArray = kind === "array";
      frame.size = 0;
      this.#isCapturing = needsSecondPass(frame);
      this.watchDepth = depth + 1;
    }
    if (this.#isCapturing) this.startCapture(at, firstByte);
    else this.dropCapture();
  }

  protected onValueEnd(depth: number, end: number): void {
    this.watchDepth = depth;
    if (!this.#isCapturing || depth !== this.#reached) return;
    this.#isCapturing = false;
    this.endCapture(end);
  }

  protected override onDocumentEnd(): void {
    const isFound = this.#reached === this.#frames.length;
    this.batch.push(isFound ? this.takeCapture() : this.#whenStopped());
  }

  protected override onWindowEnd(): void {
    super.onWindowEnd();
    this.#keys.decode(this.window.bytes);
  }

  #matches(frame: Frame): boolean {
    if (!frame.isArray) return this.#keyMatches;
    const { index } = frame.step;
    return frame.size++ === index || index === -1;
  }

  #whenStopped(): SecondPass | undefined {
    const { steps, strict, origin } = this.#route;
    const frame = this.#frames[this.#reached] as Frame;
    const { step, size } = frame;
    const level = (origin?.level ?? 0) + this.#reached;
    const documentLine = origin?.documentLine ?? this.#documentLine;

    const index = size + (step.index ?? 0);
    if (needsSecondPass(frame) && index >= 0) {
      const array = this.takeCapture();
      return new SecondPass(array, {
        steps: steps.with(level, { ...step, index }),
        strict,
        origin: { level, line: array.line, documentLine },
      });
    }
    this.dropCapture();
    if (!strict) return undefined;
    const keys = this.#keys.decode(this.window.bytes);
    const segments = steps.map(({ segment }) => segment);
    throw pathNotFound(segments, { level, kind: this.#kind, size, keys }, documentLine);
  }
}

function needsSecondPass({ isArray, step }: Frame): boolean {
  return isArray && step.index !== undefined && step.index < -1;
}

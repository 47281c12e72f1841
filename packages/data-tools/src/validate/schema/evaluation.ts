import type { Pausable } from "@toolrail/codecs/json";
import { NumberLiteral, type Pacer, ToolError } from "@toolrail/core";
import { formatPath, type PathSegment } from "@toolrail/object-path";
import type { Matcher } from "./matcher.ts";
import type { Schema } from "./schema.ts";
import { invalidSchema } from "./schema-source.ts";
import { type Check, type Verdict, Visit } from "./visit.ts";

/** This also bounds how deep rules call each other before the evaluation takes over. */
const STEPS_PER_PAUSE = 256;
/** Far more than the deepest document needs, so only a loop of references gets here. */
const MAX_OPEN_CHECKS = 100_000;
/** A path can be as long as its document. */
const MAX_REPORTED_CHARS = 1_000_000;

export interface Failure {
  /** Within the document, as `object_getattr` takes it. */
  path: string;
  /** The rule that failed, such as `required`. */
  keyword: string;
  message: string;
}

/** Judges one document. */
export class Evaluation {
  readonly failures: Failure[] = [];
  /** Where a keyword beside a draft-07 `$ref` has failed. */
  disputed: string | undefined;
  ignoresRefSiblings = false;
  readonly #matcher: Matcher;
  readonly #pacer: Pacer;
  #room: number;
  #reportedChars = 0;
  #steps = 0;

  /** It lists no more than `room` failures. */
  constructor(matcher: Matcher, pacer: Pacer, room: number) {
    this.#matcher = matcher;
    this.#pacer = pacer;
    this.#room = room;
  }

  get hasRoom(): boolean {
    return this.failures.length < this.#room;
  }

  *accepts(schema: Schema, document: unknown): Pausable<boolean> {
    const isValid = yield* this.#run(schema, document, false);
    if (this.disputed === undefined) return isValid;
    this.ignoresRefSiblings = true;
    if (isValid === (yield* this.#run(schema, document, true))) return isValid;
    throw invalidSchema(
      `the verdict depends on the keywords beside the $ref at ${this.disputed}, which draft-07 ignores`,
      'To make them count, write "allOf": [{"$ref": …}] beside them. Otherwise remove them.',
    );
  }

  report(segments: readonly PathSegment[], keyword: string, message: string): void {
    const path = formatPath(segments);
    this.failures.push({ path, keyword, message });
    this.#steps += segments.length;
    this.#reportedChars += path.length;
    if (this.#reportedChars > MAX_REPORTED_CHARS) this.#room = 0;
  }

  matches(pattern: RegExp, text: string): boolean {
    const matches = this.#matcher.test(pattern, text);
    // Only the clock can tell how much work that was.
    if (this.#pacer.due) this.#steps = STEPS_PER_PAUSE;
    return matches;
  }

  /** Counts the work that rules may do on a scalar, which grows with its length. */
  charge(value: unknown): void {
    if (typeof value === "string") this.#steps += value.length >> 4;
    else if (value instanceof NumberLiteral) this.#steps += value.text.length >> 2;
    else if (typeof value === "bigint") this.#steps += 16;
  }

  /** Tells whether a pause is due. */
  countStep(): boolean {
    return ++this.#steps > STEPS_PER_PAUSE;
  }

  *#run(schema: Schema, document: unknown, isQuiet: boolean): Pausable<boolean> {
    const open: Check[] = [];
    const visit = new Visit(this, document, undefined, "", isQuiet, undefined, []);
    for (let verdict: Verdict = visit.apply(schema); ; ) {
      if (this.countStep()) {
        this.#steps = 0;
        yield;
      }
      if (typeof verdict !== "boolean" && open.push(verdict) > MAX_OPEN_CHECKS) throw endlessLoop();
      const check = open[open.length - 1];
      if (!check) return verdict === true;
      const step: IteratorResult<Verdict, boolean> = check.next(verdict === true);
      if (step.done) open.pop();
      verdict = step.value;
    }
  }
}

function endlessLoop(): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: "The schema refers to itself without end.",
    suggestion: "Look for a $ref that leads straight back to itself.",
  });
}

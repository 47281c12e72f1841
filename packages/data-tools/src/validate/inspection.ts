import { type JsonText, type Pausable, runPaced } from "@toolrail/codecs/json";
import { type Pacer, ToolError } from "@toolrail/core";
import { runGuarded } from "./run-guarded.ts";
import type { CompiledSchema } from "./schema/compile-schema.ts";
import { Evaluation, type Failure } from "./schema/evaluation.ts";
import type { Matcher } from "./schema/matcher.ts";
import { type SchemaFailure, SchemaViolationError } from "./schema-violation-error.ts";

const MAX_FAILURES = 1000;
const MAX_LISTED_CHARS = 1_000_000;

interface Outcome {
  isValid: boolean;
  failures: readonly Failure[];
  /** The document has no failures besides these. */
  isComplete: boolean;
}

const VALID: Outcome = { isValid: true, failures: [], isComplete: true };

/** Checks the documents of one input, and keeps count. */
export class Inspection {
  documents = 0;
  /** Where in the input the last document before the first invalid one ends. */
  validEnd = 0;
  #invalid = 0;
  #isComplete = true;
  #listedChars = 0;
  readonly #failures: SchemaFailure[] = [];

  constructor(
    private readonly schema: CompiledSchema,
    private readonly maxDocumentBytes: number,
    private readonly pacer: Pacer,
    private readonly signal: AbortSignal,
  ) {}

  async check(texts: readonly JsonText[]): Promise<void> {
    const { schema, maxDocumentBytes, pacer, signal } = this;
    const outcomes: Outcome[] = [];
    // A second for each megabyte is ten times what checking takes.
    const maxMs = Math.max(10_000, maxDocumentBytes / 1000);
    const options = { isWatched: schema.hasPatterns, maxMs, pacer, signal };
    const large = texts.find(({ byteLength }) => byteLength > maxDocumentBytes);
    if (large) throw tooLarge(large, maxDocumentBytes);
    // Only the first of a batch can be long, and a new start should not parse that again.
    const first = await runPaced((texts[0] as JsonText).parse({ exact: true }), pacer);
    await runGuarded((matcher) => this.#judge(texts, first, outcomes, matcher), options);
    for (let at = 0; at < texts.length; at++)
      this.#count(texts[at] as JsonText, outcomes[at] as Outcome);
  }

  throwIfInvalid(): void {
    if (this.#invalid === 0) return;
    throw new SchemaViolationError(this.#failures, {
      documents: this.documents,
      invalid: this.#invalid,
      isComplete: this.#isComplete,
    });
  }

  /** Fills `outcomes`, and changes nothing else: it may be interrupted anywhere and started again. */
  *#judge(
    texts: readonly JsonText[],
    first: unknown,
    outcomes: Outcome[],
    matcher: Matcher,
  ): Pausable<void> {
    let room = this.#isComplete ? MAX_FAILURES - this.#failures.length : 0;
    for (let at = 0; at < texts.length; at++) {
      if (at === outcomes.length) {
        const document = at === 0 ? first : yield* (texts[at] as JsonText).parse({ exact: true });
        const evaluation = new Evaluation(matcher, this.pacer, room);
        const isValid = yield* evaluation.accepts(this.schema.root, document);
        const { failures, hasRoom } = evaluation;
        outcomes.push(isValid ? VALID : { isValid, failures, isComplete: hasRoom });
        yield;
      }
      room -= (outcomes[at] as Outcome).failures.length;
    }
  }

  #count({ line, inputEnd }: JsonText, { isValid, failures, isComplete }: Outcome): void {
    this.documents++;
    if (!isValid) this.#invalid++;
    if (this.#invalid === 0) this.validEnd = inputEnd;
    for (const failure of failures) {
      this.#listedChars += failure.path.length;
      this.#failures.push({ line, ...failure });
    }
    this.#isComplete &&= isComplete && this.#listedChars <= MAX_LISTED_CHARS;
  }
}

function tooLarge({ line }: JsonText, maxBytes: number): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The document at line ${line} is over ${maxBytes} bytes, the most that is checked in memory.`,
    suggestion:
      "Raise `maxReadBytes`, or convert a long array to JSON Lines and check its elements.",
  });
}

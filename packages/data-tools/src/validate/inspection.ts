import type { JsonText } from "@toolrail/codecs/json";
import { ToolError } from "@toolrail/core";
import type { CompiledSchema } from "./compile-schema.ts";
import { describeFailure } from "./describe-failure.ts";
import { type SchemaFailure, SchemaViolationError } from "./schema-violation-error.ts";
import { withinTime } from "./within-time.ts";

const MAX_FAILURES = 1000;
/** Ajv copies its list of failures at each `$ref`, which is too slow when there are very many. */
const MAX_EXAMINE_MS = 2000;

/** Checks the documents of one input, and keeps count. */
export class Inspection {
  documents = 0;
  invalid = 0;
  /** Where in the input the last document before the first invalid one ends. */
  validEnd = 0;
  readonly #maxDocumentBytes: number;
  readonly schema: CompiledSchema;
  readonly #deadline: number;
  readonly #maxBatchMs: number;
  readonly #failures: SchemaFailure[] = [];
  #unexamined: { json: string; line: number }[] = [];
  #isComplete = true;

  constructor(schema: CompiledSchema, deadline: number, maxDocumentBytes: number) {
    this.schema = schema;
    this.#deadline = deadline;
    this.#maxDocumentBytes = maxDocumentBytes;
    // A second for each megabyte is a hundred times what checking takes.
    this.#maxBatchMs = Math.max(10_000, maxDocumentBytes / 1000);
  }

  async check(texts: readonly JsonText[]): Promise<void> {
    const work = (): void => {
      for (const text of texts) this.#checkOne(text);
    };
    try {
      const outcome = this.schema.mayRunAway
        ? withinTime(this.#timeLeft(this.#maxBatchMs), work)
        : { result: work() };
      if (!outcome) throw tooSlow();
      if (this.#unexamined.length > 0) await this.#examine();
    } catch (error) {
      throw error instanceof RangeError ? tooDeep(error) : error;
    }
  }

  #checkOne(text: JsonText): void {
    if (text.byteLength > this.#maxDocumentBytes) throw tooLarge(text, this.#maxDocumentBytes);
    const { accepts, numbers } = this.schema;
    const { line } = text;
    const json = text.toString();
    numbers.clear();
    const isValid = accepts(numbers.parse(json));
    if (isValid && this.invalid === 0) this.validEnd = text.inputEnd;
    this.documents++;
    if (isValid) return;
    this.invalid++;
    if (this.#failures.length < MAX_FAILURES) this.#unexamined.push({ json, line });
    else this.#isComplete = false;
  }

  throwIfInvalid(): void {
    if (this.invalid === 0) return;
    const { documents, invalid } = this;
    throw new SchemaViolationError(this.#failures, {
      documents,
      invalid,
      isComplete: this.#isComplete,
    });
  }

  async #examine(): Promise<void> {
    const { accepts, numbers } = this.schema;
    const examiner = await this.schema.examiner();
    const documents = this.#unexamined;
    this.#unexamined = [];
    const noteFailures = (validate: typeof accepts): void => {
      for (let next = documents[0]; next; documents.shift(), next = documents[0]) {
        const document = numbers.parse(next.json);
        validate(document);
        // A failed `if` only repeats that its `then` or `else` failed.
        for (const error of validate.errors?.filter(({ keyword }) => keyword !== "if") ?? []) {
          this.#isComplete &&= this.#failures.length < MAX_FAILURES;
          if (this.#failures.length === MAX_FAILURES) return;
          this.#failures.push({ line: next.line, ...describeFailure(error, document, numbers) });
        }
      }
    };
    if (withinTime(this.#timeLeft(MAX_EXAMINE_MS), () => noteFailures(examiner))) return;
    this.#isComplete = false;
    noteFailures(accepts);
  }

  #timeLeft(most: number): number {
    return Math.min(most, this.#deadline - performance.now());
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

function tooSlow(): ToolError {
  return new ToolError({
    code: "TIMEOUT",
    message: "Checking a document took too long, and was stopped.",
    suggestion:
      "Look for a pattern in the schema that backtracks, such as (a+)+, or for alternatives that recurse.",
  });
}

function tooDeep(cause: unknown): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: "The document nests too deeply to check, or the schema refers to itself without end.",
    suggestion: "Flatten the data, or look for a $ref that leads straight back to itself.",
    cause,
  });
}

import { ToolError } from "@toolrail/core";
import type { Failure } from "./schema/evaluation.ts";

export interface SchemaFailure extends Failure {
  /** Where the document starts. For pickles, its place among them. */
  line: number;
}

/**
 * ```ts
 * if (!result.ok && result.error instanceof SchemaViolationError) show(result.error.failures);
 * ```
 * How `data_validate` fails when the data does not match the schema.
 */
export class SchemaViolationError extends ToolError {
  override name = "SchemaViolationError";

  constructor(
    readonly failures: readonly SchemaFailure[],
    counts: { documents: number; invalid: number; isComplete: boolean },
  ) {
    const isSingle = counts.documents === 1;
    const summary = isSingle
      ? "The document does not match the schema:"
      : `${counts.invalid} of ${counts.documents} documents ${counts.invalid === 1 ? "does" : "do"} not match the schema:`;
    const lines = failures.map(
      ({ line, path, message }) => `  ${isSingle ? "" : `line ${line}: `}${path} ${message}`,
    );
    if (!counts.isComplete) lines.push("  More failures may follow these.");
    super({
      code: "SCHEMA_VIOLATION",
      message: [summary, ...lines].join("\n"),
      suggestion: "Correct the data at those paths. object.getattr shows what is there.",
    });
  }
}

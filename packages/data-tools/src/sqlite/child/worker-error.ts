import type { Failure } from "../jobs.ts";

/** A failure that the worker finds itself. The parent puts it into words. */
export class WorkerError extends Error {
  constructor(
    readonly code: "NOT_BUILT" | "NOT_A_QUERY" | "ROW_TOO_LARGE",
    message = "",
  ) {
    super(message);
  }
}

export function toFailure(error: unknown): Failure {
  const { code, message, statement } = error as Failure;
  return { code, message, statement };
}

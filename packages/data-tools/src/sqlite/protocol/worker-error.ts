import type { Failure } from "./messages.ts";

/** A failure that the worker finds itself, which the parent turns into a `ToolError`. */
export class WorkerError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly suggestion: string,
  ) {
    super(message);
  }
}

export function invalidArguments(message: string, suggestion: string): WorkerError {
  return new WorkerError("INVALID_ARGUMENTS", message, suggestion);
}

export function notAllowed(message: string, suggestion: string): WorkerError {
  return new WorkerError("SQL_NOT_ALLOWED", message, suggestion);
}

export function notAQuery(): WorkerError {
  return notAllowed(
    "sqlite_query only runs statements that read.",
    "Use sqlite_execute to change the database.",
  );
}

export function notAFileQuery(): WorkerError {
  return notAllowed(
    "data_sql only reads, and only the tables in `files`.",
    "Write a SELECT, with WITH for steps in between. Name every file in `files`.",
  );
}

export function toFailure(error: unknown): Failure {
  const { code, message, suggestion, statement } = error as Failure;
  return { code, message, suggestion, statement };
}

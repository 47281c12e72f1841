import { ToolError } from "@toolrail/core";
import { FilePermissionError, FileToolError, fileError } from "@toolrail/validators";
import type { Failure } from "./protocol/messages.ts";

/** The worker was killed from outside in the moment of the commit. */
export function unknownOutcome({ message }: Failure, path: string): ToolError {
  return new ToolError({
    code: "OUTCOME_UNKNOWN",
    message: `The SQLite process ended (${message}) while committing to ${path}.`,
    suggestion: "All of the change is there, or none of it. Query the database to see which.",
  });
}

/** Puts a worker's failure into words. `cause.code` is SQLite's own code, where there is one. */
export function sqliteError(cause: Failure, path: string): ToolError {
  const { code = "", message, suggestion, statement } = cause;
  const error = (code: string, message: string, suggestion: string): ToolError =>
    new ToolError({ code, message, suggestion, cause });
  const fileProblem = (code: string, problem: string, suggestion: string): ToolError =>
    new FileToolError({ code, message: `${path} ${problem}.`, suggestion, path, cause });
  const sqlProblem = statement ? `${message}, in: ${statement}` : message;

  if (suggestion) return error(code, message, suggestion);
  switch (code === "SQLITE_READONLY_ROLLBACK" ? code : code.replace(/^(SQLITE_[A-Z]+)_.*/, "$1")) {
    case "WORKER_DIED":
      return error(
        "TOOL_FAILED",
        `The SQLite process ended unexpectedly (${message}). Nothing was changed.`,
        "It may have run out of memory. Try again, with less data at once.",
      );
    case "SQLITE_CONSTRAINT":
      return error("CONSTRAINT_FAILED", sqlProblem, "Nothing was changed. Correct the values.");
    case "SQLITE_BUSY":
      return fileProblem("DATABASE_BUSY", "is locked by another connection", "Try again shortly.");
    case "SQLITE_READONLY_ROLLBACK":
      return fileProblem(
        "DATABASE_BUSY",
        "has an interrupted transaction, and rolling that back needs write access",
        "Open it once with write access. Do not delete its -journal file.",
      );
    case "SQLITE_NOTADB":
      return fileProblem(
        "INVALID_DATABASE",
        "is not a SQLite database, or is encrypted",
        "Check `path`.",
      );
    case "SQLITE_CORRUPT":
      return fileProblem(
        "INVALID_DATABASE",
        `is damaged: ${message}`,
        "Restore it from a backup, or salvage it with .recover in the sqlite3 shell.",
      );
    case "SQLITE_CANTOPEN":
    case "SQLITE_READONLY":
    case "SQLITE_PERM":
      return new FilePermissionError({
        message: `SQLite was refused access to ${path}: ${message}.`,
        suggestion:
          "Check its owner and mode. Changing a database, or reading one in WAL mode, needs a writable folder too.",
        path,
        cause,
      });
    case "SQLITE_FULL":
      return fileError({ code: "ENOSPC" }, path);
    case "SQLITE_IOERR":
      return fileProblem(
        "IO_ERROR",
        `could not be used: ${code}`,
        "Check the disk, and try again.",
      );
    default:
      return error(
        "SQL_ERROR",
        sqlProblem,
        "Correct `sql`. To see the tables and their columns: SELECT sql FROM sqlite_schema",
      );
  }
}

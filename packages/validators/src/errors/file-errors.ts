import { ToolError, type ToolErrorOptions } from "@toolrail/core";
import { likelyPath } from "./likely-path.ts";

export interface FileToolErrorOptions extends ToolErrorOptions {
  /** As the caller knows it: never the target of a link that leaves the sandbox. */
  path: string;
}

type Details = Omit<FileToolErrorOptions, "code">;

/**
 * ```ts
 * if (!result.ok && result.error instanceof FileToolError) console.error(result.error.path);
 * ```
 * The base of every failure that concerns one path.
 */
export class FileToolError extends ToolError {
  override name = "FileToolError";
  readonly path: string;

  constructor(options: FileToolErrorOptions) {
    super({ ...options, suggestion: likelyPathHint(options) + options.suggestion });
    this.path = options.path;
  }
}

/** The path leads out of the allowed roots. */
export class PathTraversalError extends FileToolError {
  override name = "PathTraversalError";

  constructor(details: Details) {
    super({ ...details, code: "PATH_OUTSIDE_ROOTS" });
  }
}

/** The path is inside a root, but the policy refuses it. */
export class PathDeniedError extends FileToolError {
  override name = "PathDeniedError";

  constructor(details: Details & { code: "PATH_DENIED" | "EXTENSION_DENIED" | "READ_ONLY" }) {
    super(details);
  }
}

/** The sandbox allows it, but the operating system does not. */
export class FilePermissionError extends FileToolError {
  override name = "FilePermissionError";

  constructor(details: Details) {
    super({ ...details, code: "PERMISSION_DENIED" });
  }
}

export class FileNotFoundError extends FileToolError {
  override name = "FileNotFoundError";

  constructor(path: string, cause?: unknown) {
    super({
      code: "FILE_NOT_FOUND",
      message: `${path} does not exist.`,
      suggestion: "Check the spelling, or list its folder to see what is there.",
      path,
      cause,
    });
  }
}

export interface FileSizeDetails {
  path: string;
  /** Left out where reading stopped at the limit. */
  size?: number | undefined;
  limit: number;
  suggestion?: string | undefined;
}

/** More content than a tool may hold in memory. */
export class FileSizeError extends FileToolError {
  override name = "FileSizeError";

  constructor({ path, size, limit, suggestion }: FileSizeDetails) {
    super({
      code: "FILE_TOO_LARGE",
      message: `${path} is ${size === undefined ? "" : `${size} bytes, `}over the limit of ${limit} bytes.`,
      suggestion: suggestion ?? "Raise `maxReadBytes` or `maxWriteBytes`.",
      path,
    });
  }
}

/** Quotes or a line break around a name make it miss its file, and spoil its extension. */
function likelyPathHint({ code, path }: FileToolErrorOptions): string {
  const likely = code === "FILE_NOT_FOUND" || code === "EXTENSION_DENIED" ? likelyPath(path) : "";
  if (likely === "" || likely === path) return "";
  return `Did you mean ${likely}? Quotes, white space and backslashes count as part of a name. `;
}

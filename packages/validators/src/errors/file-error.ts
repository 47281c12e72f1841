import { ToolError } from "@toolrail/core";
import { FileNotFoundError, FilePermissionError, FileToolError } from "./file-errors.ts";

type Explanation = readonly [code: string, problem: string, suggestion: string];

const NO_SPACE: Explanation = [
  "DISK_FULL",
  "cannot be written: the disk or the quota is full",
  "Free some space, then try again.",
];

const EXPLANATIONS: Readonly<Record<string, Explanation>> = {
  EISDIR: ["NOT_A_FILE", "is a folder, not a file", "List it, and name a file inside it."],
  ENOTDIR: [
    "NOT_A_DIRECTORY",
    "needs a folder where there is a file",
    "Check each part of the path.",
  ],
  EEXIST: ["FILE_EXISTS", "already exists", "Choose another name, or remove it first."],
  ENOTEMPTY: ["DIRECTORY_NOT_EMPTY", "is a folder that is not empty", "Empty it first."],
  ELOOP: ["INVALID_PATH", "leads into a loop of symbolic links", "Repair or remove the link."],
  ENAMETOOLONG: ["INVALID_PATH", "is too long a name for the file system", "Use a shorter name."],
  ENOSPC: NO_SPACE,
  EDQUOT: NO_SPACE,
  EFBIG: ["DISK_FULL", "would be larger than the system allows a file to be", "Write less to it."],
};

/**
 * ```ts
 * withFileErrors(paths.display(realPath), () => mkdirSync(realPath));
 * ```
 * Makes synchronous system calls, and throws what `fileError` makes of a failure.
 */
export function withFileErrors<Result>(path: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    throw fileError(cause, path);
  }
}

/** Turns a failed system call into an error with a stable code. A `ToolError` stays as it is. */
export function fileError(cause: unknown, path: string): ToolError {
  const errno = (cause as NodeJS.ErrnoException | undefined)?.code;
  if (ToolError.isInstance(cause) || typeof errno !== "string" || !/^E[A-Z]+$/.test(errno)) {
    return ToolError.from(cause);
  }
  if (errno === "ENOENT") return new FileNotFoundError(path, cause);
  if (errno === "EACCES" || errno === "EPERM" || errno === "EROFS") {
    const reason = errno === "EROFS" ? "its file system is read-only" : "permission denied";
    return new FilePermissionError({
      message: `The operating system refused access to ${path}: ${reason}.`,
      suggestion: "Check the owner and mode of the file and of its folders, or use another path.",
      path,
      cause,
    });
  }
  const [code, problem, suggestion] = EXPLANATIONS[errno] ?? [
    "IO_ERROR",
    `could not be used: the system reported ${errno}`,
    "Try again; if it persists, check the disk and the limit on open files.",
  ];
  return new FileToolError({ code, message: `${path} ${problem}.`, suggestion, path, cause });
}

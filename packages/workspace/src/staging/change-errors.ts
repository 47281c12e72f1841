import { FileToolError, fileError } from "@toolrail/validators";
import type { FileState } from "../disk/file-state.ts";
import type { Operation } from "../store/operation.ts";

export function existsError(operation: Operation, realPath: string): FileToolError {
  const path = operation.show(realPath);
  return new FileToolError({
    code: "FILE_EXISTS",
    message: `${path} already exists.`,
    suggestion: "Choose another name, or set `overwrite` to replace it.",
    path,
  });
}

export function changedMeanwhileError(operation: Operation, realPath: string): FileToolError {
  const path = operation.show(realPath);
  return new FileToolError({
    code: "FILE_CHANGED",
    message: `Another program changed ${path} while this change was being prepared.`,
    suggestion: "Nothing was changed. Read it again, then repeat the call.",
    path,
  });
}

/** For a folder, link, pipe or device where only a regular file will do. */
export function notAFileError(
  operation: Operation,
  realPath: string,
  found: Pick<FileState, "type">,
): Error {
  const path = operation.show(realPath);
  if (found.type === "folder") return fileError({ code: "EISDIR" }, path);
  return new FileToolError({
    code: "NOT_A_FILE",
    message: `${path} is not a regular file.`,
    suggestion: "Leave it out. Pipes, sockets and devices are never written, copied or deleted.",
    path,
  });
}

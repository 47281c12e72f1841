import { type ByteSource, ToolError } from "@toolrail/core";
import { FileToolError } from "@toolrail/validators";

export type ArchiveFormat = "zip" | "tar" | "tar.gz";

export const TAR_MAGIC = "ustar";
export const TAR_MAGIC_OFFSET = 257;

/** One member of an archive, as it describes itself. Nothing in it has been checked. */
export interface ArchiveEntry {
  readonly name: string;
  readonly type: "file" | "folder" | "link" | "hardlink" | "other";
  readonly size: number;
  /** Missing where the archive was made on a system without modes. */
  readonly mode: number | undefined;
  readonly modified: Date | undefined;
  /** Where a link or a hard link points. */
  readonly target: string | undefined;
  /** A file's bytes, in borrowed chunks. Take them before asking for the next entry, or never. */
  content(): ByteSource | Promise<ByteSource>;
}

export function invalidArchive(path: string, problem: string, cause?: unknown): FileToolError {
  return new FileToolError({
    code: "INVALID_ARCHIVE",
    message: `${path} is damaged: ${problem.replace(/\.$/, "")}.`,
    suggestion: "Get the archive again; it may have been cut short in transfer.",
    path,
    cause,
  });
}

export function unsupportedArchive(path: string, problem: string): FileToolError {
  return new FileToolError({
    code: "UNSUPPORTED_ARCHIVE",
    message: `${path} ${problem}.`,
    suggestion: "Repack it as a plain zip, tar or tar.gz with another program.",
    path,
  });
}

/** What zlib or the zip reader reports becomes an `INVALID_ARCHIVE`. */
export function asArchiveError(cause: unknown, path: string): ToolError {
  return ToolError.isInstance(cause)
    ? cause
    : invalidArchive(path, (cause as Error).message, cause);
}

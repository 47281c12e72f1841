import { promises as disk, mkdirSync, readFileSync, unlinkSync } from "node:fs";
import { hasErrno, ToolError } from "@toolrail/core";
import { fileError } from "../errors/file-error.ts";

/** One format's part of the state folder, such as `history-v1`. It is private to the user. */
export class StateFolder {
  /** Holds the lock files of work under way. */
  readonly pending: string;

  constructor(
    readonly root: string,
    private readonly subfolders: readonly string[] = [],
  ) {
    this.pending = `${root}/pending`;
  }

  /** The folders are created on first use, and again if somebody has removed them. */
  write<Result>(write: () => Result): Result {
    try {
      try {
        return write();
      } catch (error) {
        if (!hasErrno(error, "ENOENT")) throw error;
        for (const name of ["pending", ...this.subfolders]) {
          mkdirSync(`${this.root}/${name}`, { recursive: true, mode: 0o700 });
        }
        return write();
      }
    } catch (cause) {
      throw this.error(cause);
    }
  }

  read(file: string): string | undefined {
    return this.unlessMissing(() => readFileSync(file, "utf8"));
  }

  async list(folder: string): Promise<string[]> {
    try {
      return await disk.readdir(folder);
    } catch (cause) {
      if (hasErrno(cause, "ENOENT")) return [];
      throw this.error(cause);
    }
  }

  remove(file: string): void {
    this.unlessMissing(() => unlinkSync(file));
  }

  unlessMissing<Result>(use: () => Result): Result | undefined {
    try {
      return use();
    } catch (cause) {
      if (hasErrno(cause, "ENOENT")) return undefined;
      throw this.error(cause);
    }
  }

  error(cause: unknown): ToolError {
    if (ToolError.isInstance(cause)) return cause;
    const isFull = fileError(cause, this.root).code === "DISK_FULL";
    const problem = isFull ? "the disk is full" : (cause as NodeJS.ErrnoException).code;
    return new ToolError({
      code: isFull ? "DISK_FULL" : "STATE_UNAVAILABLE",
      message: `Locks and backups cannot be kept in ${this.root}: ${problem ?? cause}.`,
      suggestion: `${isFull ? "Free some space there" : "Make it writable"}, or set TOOLRAIL_STATE_DIR to another folder.`,
      cause,
    });
  }
}

/** One line of JSON. A write that was cut off leaves part of one, which counts as not written. */
export function parseLine<Value>(text: string | undefined): Value | undefined {
  try {
    return text ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

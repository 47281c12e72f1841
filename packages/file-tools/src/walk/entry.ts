import type { Dirent, Stats } from "node:fs";

/** What a walk meets. The last three stand in for what it may not or cannot look at. */
export type EntryType =
  "file" | "directory" | "symlink" | "other" | "ignored" | "denied" | "unreadable";

export interface Entry {
  /** Real and absolute, with forward slashes. */
  readonly path: string;
  readonly type: EntryType;
}

export function typeOf(found: Dirent | Stats): "file" | "directory" | "symlink" | "other" {
  if (found.isFile()) return "file";
  if (found.isDirectory()) return "directory";
  return found.isSymbolicLink() ? "symlink" : "other";
}

/** Whether a failure only means that the entry was removed after its folder was read. */
export function hasVanished(error: unknown, path: string): boolean {
  const { code } = error as NodeJS.ErrnoException;
  // A name that is not UTF-8 reaches us with U+FFFD in it, and no file has that name.
  return (code === "ENOENT" || code === "ENOTDIR") && !path.includes("\ufffd");
}

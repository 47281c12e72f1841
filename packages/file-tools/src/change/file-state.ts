import { type BigIntStats, type Dirent, lstatSync, readlinkSync } from "node:fs";

/** What is at a path, in the detail that history keeps. `null` stands for nothing. */
export interface FileState {
  readonly type: "file" | "folder" | "link" | "other";
  /** The permission bits. */
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
  readonly size: number;
  /** Changes with each write and survives a rename: inode, size and modification time. */
  readonly stamp: string;
  /** A file's content hash, where it was worth taking. */
  readonly hash?: string | undefined;
  /** Where a link points. */
  readonly target?: string | undefined;
}

/** What is at `path` now. A link is not followed. */
export function stateAt(path: string): FileState | null {
  let stats: BigIntStats | undefined;
  try {
    stats = lstatSync(path, { bigint: true, throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOTDIR") throw error;
  }
  if (!stats) return null;
  const state = stateOf(stats);
  return state.type === "link" ? { ...state, target: readlinkSync(path) } : state;
}

export function stateOf(stats: BigIntStats): FileState {
  const type = typeOf(stats);
  return {
    type,
    mode: Number(stats.mode) & 0o7777,
    uid: Number(stats.uid),
    gid: Number(stats.gid),
    size: type === "file" ? Number(stats.size) : 0,
    // A folder stays the same folder whatever is put into it.
    stamp: type === "folder" ? `${stats.ino}` : `${stats.ino}:${stats.size}:${stats.mtimeNs}`,
  };
}

export function typeOf(stats: BigIntStats | Dirent): FileState["type"] {
  if (stats.isFile()) return "file";
  if (stats.isDirectory()) return "folder";
  return stats.isSymbolicLink() ? "link" : "other";
}

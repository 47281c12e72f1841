import { type BigIntStats, type Dirent, lstatSync, readlinkSync } from "node:fs";
import type { ExtendedAttributes } from "./extended-attributes.ts";

export const MIN_HOLE_BYTES = 4096;

/** What is at a path, in the detail that history keeps. `null` stands for nothing. */
export interface FileState {
  readonly type: "file" | "folder" | "link" | "other";
  /** The permission bits. */
  readonly mode: number;
  readonly uid: number;
  readonly gid: number;
  readonly size: number;
  /** For a sparse file: the bytes that it takes up on the disk. */
  readonly allocated?: number | undefined;
  readonly attributes?: ExtendedAttributes | undefined;
  /** Inode, size and modification time: it changes with each write. */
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

function stateOf(stats: BigIntStats): FileState {
  const type = typeOf(stats);
  const allocated = Number(stats.blocks) * 512;
  return {
    type,
    allocated: type === "file" && allocated + MIN_HOLE_BYTES <= stats.size ? allocated : undefined,
    mode: Number(stats.mode) & 0o7777,
    uid: Number(stats.uid),
    gid: Number(stats.gid),
    size: type === "file" ? Number(stats.size) : 0,
    // A folder stays the same folder whatever is put into it.
    stamp: type === "folder" ? `${stats.ino}` : `${stats.ino}:${stats.size}:${stats.mtimeNs}`,
  };
}

/** Whether `state` can be what had `stamp` before a rename, which on FAT changes the inode. */
export function isRenamedFrom(state: FileState, stamp: string): boolean {
  const withoutInode = (each: string): string => each.replace(/^\d+/, "");
  return withoutInode(state.stamp) === withoutInode(stamp);
}

export function isSparse(state: FileState | null | undefined): boolean {
  return state?.allocated !== undefined;
}

export function typeOf(stats: BigIntStats | Dirent): FileState["type"] {
  if (stats.isFile()) return "file";
  if (stats.isDirectory()) return "folder";
  return stats.isSymbolicLink() ? "link" : "other";
}

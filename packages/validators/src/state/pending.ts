import { closeSync, openSync, readdirSync, readSync } from "node:fs";
import { isGone } from "./owner.ts";
import { parseLine, type StateFolder } from "./state-folder.ts";

/**
 * A file in `pending/`, named `<id>.<owner>.lock` while it locks the paths on its first line, and
 * `<id>.<owner>.journal` otherwise. No id is ever used twice.
 */
export interface PendingFile {
  readonly id: string;
  readonly owner: string;
  readonly isLock: boolean;
}

export function pendingPath(state: StateFolder, { id, owner, isLock }: PendingFile): string {
  return `${state.pending}/${id}.${owner}.${isLock ? "lock" : "journal"}`;
}

export function listPending(state: StateFolder): PendingFile[] {
  return (state.unlessMissing(() => readdirSync(state.pending)) ?? []).flatMap((name) => {
    const [id = "", owner = "", kind] = name.split(".");
    return kind === "lock" || kind === "journal" ? { id, owner, isLock: kind === "lock" } : [];
  });
}

/** Whether the process that made the file is dead. */
export function isOrphan(state: StateFolder, file: PendingFile): boolean {
  return isGone(file.owner, pendingPath(state, file));
}

/**
 * Undefined if the file is gone. One that is still empty locks no paths: its owner has yet to look
 * at the other locks, and will then see ours.
 */
export function lockedPaths(state: StateFolder, file: PendingFile): readonly string[] | undefined {
  const line = state.unlessMissing(() => readFirstLine(pendingPath(state, file)));
  return line === undefined ? line : (parseLine<{ paths: string[] }>(line)?.paths ?? []);
}

/** The rest may be megabytes. */
function readFirstLine(file: string): string {
  const descriptor = openSync(file, "r");
  try {
    for (let size = 2048; ; size *= 8) {
      const buffer = Buffer.allocUnsafe(size);
      const read = buffer.subarray(0, readSync(descriptor, buffer, 0, size, 0));
      const end = read.indexOf("\n");
      if (end >= 0 || read.length < size) return read.toString("utf8", 0, Math.max(0, end));
    }
  } finally {
    closeSync(descriptor);
  }
}

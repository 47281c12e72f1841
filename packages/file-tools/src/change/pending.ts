import { closeSync, openSync, readdirSync, readSync } from "node:fs";
import { parseStored, type Store, unlessMissing } from "../history/store.ts";

/**
 * The journal of a change under way: `pending/<change id>.<owner>.<lock or journal>`. It is called
 * a lock while it claims the paths on its first line. No id is ever used twice.
 */
export interface PendingChange {
  readonly id: string;
  readonly owner: string;
  readonly isClaim: boolean;
}

export function pendingFile(store: Store, { id, owner, isClaim }: PendingChange): string {
  return `${store.pending}/${id}.${owner}.${isClaim ? "lock" : "journal"}`;
}

export function listPending(store: Store): PendingChange[] {
  return (unlessMissing(store, () => readdirSync(store.pending)) ?? []).flatMap((name) => {
    const [id = "", owner = "", kind] = name.split(".");
    return kind === "lock" || kind === "journal" ? { id, owner, isClaim: kind === "lock" } : [];
  });
}

/** Nothing, if the claim is no longer there. The owner of a half-written one has yet to look around. */
export function claimedPaths(store: Store, change: PendingChange): readonly string[] | undefined {
  const line = unlessMissing(store, () => readFirstLine(pendingFile(store, change)));
  return line === undefined ? line : (parseStored<{ paths: string[] }>(line)?.paths ?? []);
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

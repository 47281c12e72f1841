import {
  appendFileSync,
  existsSync,
  statfsSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { timeOf } from "../store/change-id.ts";
import type { Operation } from "../store/operation.ts";
import type { Store } from "../store/store.ts";
import { BLOCK_BYTES, dropChanges, measureChanges, type StoredChange } from "./drop-changes.ts";

const DAY_MS = 24 * 60 * 60 * 1000;
export const KEPT_DAYS = 30;

/** A disk is nearly full with less than this much, and less than a twentieth of it, free. */
const NEARLY_FULL_BYTES = 64 * 1024 * 1024;
/** For the journal and the log lines of a small change. */
const WORKING_BYTES = 4 * BLOCK_BYTES;
const RESERVE_BYTES = 2 * WORKING_BYTES;

/** Once a day, drops what is older than `KEPT_DAYS`. The reserve's age says when that last was. */
export async function dropExpired(operation: Operation): Promise<void> {
  const { store } = operation;
  const lastMs = statSync(store.reserve, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Math.abs(Date.now() - lastMs) < DAY_MS) return;
  const isExpired = (id: string): boolean => Date.now() - timeOf(id) > KEPT_DAYS * DAY_MS;
  await dropChanges(operation, await measureChanges(operation, isExpired));
  for (const folder of [store.runs, store.reads]) await dropIdleRuns(operation, folder);
  if (diskSpace(store).free > 2 * RESERVE_BYTES) {
    // Random, so that a file system that compresses has something to give back too.
    const bytes = crypto.getRandomValues(new Uint8Array(RESERVE_BYTES));
    writeFileSync(store.reserve, bytes, { mode: 0o600 });
  }
}

/**
 * Drops the oldest changes if the state folder's disk would be nearly full with `bytes` more. Where
 * even that cannot make them fit, it drops nothing and gives false. `keptId` and all later stay.
 */
export async function freeDiskSpace(
  operation: Operation,
  bytes: number,
  keptId: string | undefined,
): Promise<boolean> {
  const { store } = operation;
  const { free, margin } = diskSpace(store);
  if (free - bytes >= margin) return true;
  const changes = await measureChanges(operation, (id) => !keptId || id < keptId);
  const droppable = totalBytes(changes);
  let lacking = bytes + WORKING_BYTES - free;
  if (lacking > droppable) {
    lacking -= statSync(store.reserve, { throwIfNoEntry: false })?.size ?? 0;
    if (lacking > droppable) return false;
    store.remove(store.reserve);
  }
  // Where it is other files that fill the disk, emptying history would not help.
  const forMargin = bytes + 2 * margin - free;
  await dropChanges(operation, oldest(changes, forMargin <= droppable / 2 ? forMargin : lacking));
  return true;
}

/** Counts `bytes` towards `maxHistoryBytes`, and first drops the oldest changes that pass it. */
export async function stayUnderCap(
  operation: Operation,
  bytes: number,
  keptId: string | undefined,
): Promise<void> {
  const { store, sandbox } = operation;
  const cap = sandbox.maxHistoryBytes;
  // All processes append to one file, a byte for each block, so its length is a running total.
  const blocks = statSync(store.usage, { throwIfNoEntry: false })?.size;
  if (blocks === undefined && cap === Number.POSITIVE_INFINITY) return;
  if (blocks === undefined || blocks * BLOCK_BYTES + bytes > cap) {
    const changes = await measureChanges(operation);
    const used = totalBytes(changes);
    // A tenth more than is needed, so that the next change need not measure again.
    const excess = used + bytes > cap ? used + bytes - 0.9 * cap : 0;
    const older = changes.filter(({ id }) => !keptId || id < keptId);
    const dropped = oldest(older, excess);
    await dropChanges(operation, dropped);
    store.write(() => {
      writeFileSync(store.usage, "", { mode: 0o600 });
      truncateSync(store.usage, Math.ceil((used - totalBytes(dropped)) / BLOCK_BYTES));
    });
  }
  const marks = Buffer.alloc(Math.ceil(bytes / BLOCK_BYTES));
  store.write(() => appendFileSync(store.usage, marks));
}

async function dropIdleRuns(operation: Operation, folder: string): Promise<void> {
  for (const name of await operation.store.list(folder)) {
    const usedMs = statSync(`${folder}/${name}`, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - usedMs > KEPT_DAYS * DAY_MS) operation.store.remove(`${folder}/${name}`);
    await operation.pace();
  }
}

function diskSpace({ root }: Store): { free: number; margin: number } {
  const disk = existsSync(root) ? statfsSync(root) : undefined;
  // Some FUSE and network file systems report no size at all.
  if (!disk?.blocks) return { free: Number.POSITIVE_INFINITY, margin: 0 };
  const blocks = process.getuid?.() === 0 ? disk.bfree : disk.bavail;
  const free = disk.files > 0 && disk.ffree < 8 ? 0 : blocks * disk.bsize;
  const margin = Math.min(NEARLY_FULL_BYTES, (disk.blocks * disk.bsize) / 20);
  return { free, margin: Math.max(margin, WORKING_BYTES) };
}

/** The fewest of the oldest changes that take up `bytes`. */
function oldest(changes: readonly StoredChange[], bytes: number): StoredChange[] {
  let left = bytes;
  return changes.filter((change) => {
    left -= change.bytes;
    return left + change.bytes > 0;
  });
}

function totalBytes(changes: readonly StoredChange[]): number {
  return changes.reduce((sum, { bytes }) => sum + bytes, 0);
}

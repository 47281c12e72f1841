import { appendFileSync, statSync } from "node:fs";
import { withFreeLock } from "../change/lock.ts";
import { listPending } from "../change/pending.ts";
import type { Workplace } from "../change/workplace.ts";
import { hasRecord, readRecord } from "./change-record.ts";
import { readLog, removeLog } from "./file-log.ts";
import { timeOf } from "./format.ts";
import { listStored, removeStored, type Store } from "./store.ts";

const MEGABYTE = 1024 * 1024;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface Retention {
  readonly maxBytes: number;
  readonly maxChanges: number;
  readonly maxAgeMs: number;
}

export const RETENTION: Retention = {
  maxBytes: 1024 * MEGABYTE,
  maxChanges: 5000,
  maxAgeMs: 30 * DAY_MS,
};

/** A sweep is due after this many marks: one for each change, and four for each megabyte kept. */
const MARKS_PER_SWEEP = 512;
const BYTES_PER_MARK = MEGABYTE / 4;

/** Counts a finished change, and sweeps history when that is due. */
export async function applyRetention(
  place: Workplace,
  id: string,
  keptBytes: number,
): Promise<void> {
  try {
    if (tallyChange(place.store, keptBytes)) await sweepHistory(place, id);
  } catch {
    // The change has been made. What is not swept now is swept next time.
  }
}

function tallyChange(store: Store, keptBytes: number): boolean {
  // All processes add to one file, whose length is the count.
  const marks = Math.min(MARKS_PER_SWEEP, 1 + Math.floor(keptBytes / BYTES_PER_MARK));
  const tally = `${store.root}/tally`;
  appendFileSync(tally, ".".repeat(marks), { mode: 0o600 });
  const { size, birthtimeMs } = statSync(tally);
  if (size < MARKS_PER_SWEEP && (birthtimeMs === 0 || Date.now() - birthtimeMs < DAY_MS)) {
    return false;
  }
  removeStored(store, tally);
  return true;
}

/** Keeps the newest changes that fit the limits. The change `latestId` is kept besides those. */
export async function sweepHistory(
  place: Workplace,
  latestId: string,
  { maxBytes, maxChanges, maxAgeMs }: Retention = RETENTION,
): Promise<void> {
  const { store } = place;
  const changes = groupByChange(listStored(store, store.changes));
  const underWay = new Set(listPending(store).map((file) => file.id));
  const left = { bytes: maxBytes, changes: maxChanges };
  const expired = new Map<string, string[]>();
  for (const [id, names] of changes) {
    if (id >= latestId || underWay.has(id)) continue;
    const files = names.map((name) => `${store.changes}/${name}`);
    const bytes = files.reduce((sum, file) => sum + diskUsage(file), 0);
    if (bytes <= left.bytes && left.changes > 0 && Date.now() - timeOf(id) <= maxAgeMs) {
      left.bytes -= bytes;
      left.changes--;
    } else {
      expired.set(id, files);
    }
    await place.pace();
  }
  if (expired.size > 0) await dropChanges(place, expired);
}

/** Newest first. */
function groupByChange(names: string[]): Map<string, string[]> {
  const changes = new Map<string, string[]>();
  for (const name of names.sort().reverse()) {
    const id = name.slice(0, name.indexOf("."));
    const group = changes.get(id);
    if (group) group.push(name);
    else changes.set(id, [name]);
  }
  return changes;
}

function diskUsage(file: string): number {
  return Math.ceil((statSync(file, { throwIfNoEntry: false })?.size ?? 0) / 4096) * 4096;
}

/** Removes changes' files, and the logs that name nothing else. If one is in use, it all waits. */
async function dropChanges(place: Workplace, expired: Map<string, string[]>): Promise<void> {
  const { store } = place;
  const isSpent = (path: string): boolean => {
    const log = readLog(store, path);
    return log.length > 0 && log.every(({ id }) => expired.has(id) || !hasRecord(store, id));
  };
  const spent = new Set<string>();
  for (const id of expired.keys()) {
    for (const { path } of readRecord(store, id)?.entries ?? []) {
      if (isSpent(path)) spent.add(path);
      await place.pace();
    }
  }
  await withFreeLock(store, [...spent], async () => {
    for (const path of spent) if (isSpent(path)) removeLog(store, path);
    for (const file of [...expired.values()].flat()) {
      removeStored(store, file);
      await place.pace();
    }
  });
}

import { closeSync, openSync } from "node:fs";
import { isBinary } from "@toolrail/validators";
import type { Change } from "../plan/change.ts";
import { writeAll } from "../staging/file-content.ts";
import { type Delta, deltaFile, encodeDelta } from "../store/deltas.ts";
import type { ChangeRecord, Entry } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { agentRunOf } from "../store/records.ts";

/** A change that writes more, such as unpacking an archive, keeps deltas for this much of it. */
const MAX_BYTES = 64 * 1024 * 1024;
/** An append has no backup, so its delta starts with the end of the old file, to find its place by. */
const APPEND_CONTEXT_BYTES = 1024;
const COMPARED_BYTES = 4096;

/**
 * Keeps the text that a change leaves. Once somebody else has edited the file, only that tells
 * their lines from the agent's. A delta that is missing makes a conflict, so none is worth a refusal.
 */
export async function keepDeltas(change: Change): Promise<void> {
  const { operation, staging } = change;
  let descriptor: number | undefined;
  try {
    for (const entry of entriesWithDeltas(change)) {
      const delta = entry.kind ? appendDelta(change, entry) : replaceDelta(change, entry);
      if (!delta) continue;
      descriptor ??= openSync(deltaFile(operation.store, staging.changeId), "wx", 0o600);
      writeAll(descriptor, encodeDelta(entry.path, delta));
      await operation.pace();
    }
  } catch {
    operation.signal?.throwIfAborted();
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** Only an agent's run can be reverted, and an owner who wants no backups wants no copies. */
export function needsDeltas({ sandbox }: Operation, record: ChangeRecord): boolean {
  return sandbox.createBackup && agentRunOf(record) !== undefined;
}

/** The most that `keepDeltas` is going to store. */
export function deltaBytes(change: Change): number {
  return entriesWithDeltas(change).reduce((sum, entry) => sum + bytesWritten(entry), 0);
}

function entriesWithDeltas({ operation, tree }: Change): Entry[] {
  let total = 0;
  return [...tree.entries.values()].filter((entry) => {
    const { kind, after } = entry;
    if (after?.type !== "file" || (kind !== undefined && kind !== "append")) return false;
    if (bytesWritten(entry) > operation.sandbox.maxReadBytes) return false;
    total += bytesWritten(entry);
    return total <= MAX_BYTES;
  });
}

function bytesWritten({ kind, before, after }: Entry): number {
  return (after?.size ?? 0) - (kind === "append" ? (before?.size ?? 0) : 0);
}

function appendDelta(change: Change, { path, before }: Entry): Delta {
  // A multiple of four, so that it starts with a whole UTF-16 or UTF-32 unit.
  const head = Math.max(0, Math.floor(((before?.size ?? 0) - APPEND_CONTEXT_BYTES) / 4) * 4);
  const context = change.readFrom(path, head).subarray(0, (before?.size ?? 0) - head);
  const middle = Buffer.concat([context, change.readFrom(change.tails.get(path) as string)]);
  return { head, middle, tail: 0 };
}

function replaceDelta(change: Change, { path, before, backup }: Entry): Delta | undefined {
  const fresh = change.readFrom(change.sourceOf(path));
  if (isBinary(fresh)) return undefined;
  if (!backup || !before || before.size > change.operation.sandbox.maxReadBytes) {
    return { head: 0, middle: fresh, tail: 0 };
  }
  const old = change.contents.get(path) ?? change.readFrom(path);
  const most = Math.min(old.length, fresh.length);
  const head = countEqual(most, (from, to) => old.compare(fresh, from, to, from, to));
  const tail = countEqual(most - head, (from, to) =>
    old.compare(fresh, fresh.length - to, fresh.length - from, old.length - to, old.length - from),
  );
  return { head, middle: fresh.subarray(head, fresh.length - tail), tail };
}

/** How many bytes are equal from one end, comparing ever smaller blocks. */
function countEqual(most: number, compare: (from: number, to: number) => number): number {
  let count = 0;
  for (let block = COMPARED_BYTES; block >= 64; block /= 8) {
    while (count + block <= most && compare(count, count + block) === 0) count += block;
  }
  return count;
}

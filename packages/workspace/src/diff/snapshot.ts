import { OpenFile } from "@toolrail/validators";
import { startContentHash } from "../disk/content-hash.ts";
import type { FileState } from "../disk/file-state.ts";
import { changedMeanwhileError } from "../staging/change-errors.ts";
import type { Operation } from "../store/operation.ts";

const CHUNK_BYTES = 1024 * 1024;

/** What a path holds at some time: now, before a change, or after one that is only planned. */
export interface Snapshot {
  readonly state: FileState;
  /** A file's bytes, which are not read until they are needed. Absent if history lacks them. */
  readonly parts?: readonly Part[] | undefined;
}

export type Part = Buffer | { readonly file: string; readonly start: number; readonly end: number };

/** `file` starts with the bytes that `state` describes. */
export function snapshotOf(state: FileState | null, file: string | undefined): Snapshot | null {
  return state && { state, parts: file ? [{ file, start: 0, end: state.size }] : undefined };
}

/** The same file with other content. */
export function withParts({ state }: Snapshot, parts: readonly Part[]): Snapshot {
  const size = parts.reduce((sum, part) => sum + lengthOf(part), 0);
  return { state: { ...state, size, stamp: "", hash: undefined }, parts };
}

export function isLost(snapshot: Snapshot | null): boolean {
  return snapshot?.state.type === "file" && !snapshot.parts;
}

export function slice(parts: readonly Part[], start: number, end = Infinity): Part[] {
  let offset = 0;
  return parts.flatMap((part): Part[] => {
    const [from, to] = [Math.max(0, start - offset), Math.min(lengthOf(part), end - offset)];
    offset += lengthOf(part);
    if (from >= to) return [];
    if (!("file" in part)) return [part.subarray(from, to)];
    return [{ file: part.file, start: part.start + from, end: part.start + to }];
  });
}

export function* readParts(operation: Operation, parts: readonly Part[]): Generator<Buffer> {
  for (const part of parts) {
    if (!("file" in part)) {
      yield part;
      continue;
    }
    const file = new OpenFile(part.file, operation.show(part.file));
    try {
      for (let at = part.start; at < part.end; at += CHUNK_BYTES) {
        const length = Math.min(CHUNK_BYTES, part.end - at);
        const chunk = file.read(at, length);
        if (chunk.length < length) throw changedMeanwhileError(operation, part.file);
        yield chunk;
      }
    } finally {
      file.close();
    }
  }
}

/** Nothing, if it is no file, is lost, or is too large to hold. */
export function bytesOf(operation: Operation, snapshot: Snapshot | null): Buffer | undefined {
  if (snapshot?.state.type !== "file" || !snapshot.parts) return undefined;
  if (snapshot.state.size > operation.sandbox.maxReadBytes) return undefined;
  return Buffer.concat([...readParts(operation, snapshot.parts)]);
}

const hashes = new WeakMap<readonly Part[], string>();

export async function hashOf(
  operation: Operation,
  { state, parts }: Snapshot,
): Promise<string | undefined> {
  const known = state.hash ?? (parts && hashes.get(parts));
  if (known || !parts) return known;
  const hash = startContentHash();
  for (const chunk of readParts(operation, parts)) {
    hash.update(chunk);
    await operation.pace();
  }
  hashes.set(parts, hash.digest("hex"));
  return hashes.get(parts);
}

/** Modes are not compared. Content that has no hash is known by its stamp. */
export async function isSameContent(
  operation: Operation,
  one: Snapshot | null,
  other: Snapshot | null,
): Promise<boolean> {
  if (!one || !other) return one === other;
  const [left, right] = [one.state, other.state];
  if (left.type !== right.type || left.size !== right.size) return false;
  if (left.type !== "file") return left.target === right.target;
  if (one.parts && one.parts === other.parts) return true;
  if (![one, other].every(({ state, parts }) => state.hash ?? parts)) {
    return left.stamp !== "" && left.stamp === right.stamp;
  }
  return (await hashOf(operation, one)) === (await hashOf(operation, other));
}

function lengthOf(part: Part): number {
  return "file" in part ? part.end - part.start : part.length;
}

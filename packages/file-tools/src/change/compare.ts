import type { RunState } from "@toolrail/core";
import { FileToolError } from "@toolrail/validators";
import type { Change } from "./change.ts";
import { contentHash } from "./content-hash.ts";
import { hashOfFile } from "./file-content.ts";
import { sightingOf } from "./read-record.ts";

export async function requireHash(change: Change, realPath: string, hash: string): Promise<void> {
  const actual = await currentHash(change, realPath);
  if (actual === hash.toLowerCase()) return;
  const path = change.place.show(realPath);
  throw new FileToolError({
    code: "HASH_MISMATCH",
    message: `${path} ${actual ? "does not have the content of `expectedHash`" : "no longer exists"}: somebody else got there first.`,
    suggestion: "Read it again, and base the change on what it holds now.",
    path,
  });
}

/** For a call with `expectedHash` that another run has just made, word for word. */
export function forestalledError(path: string): FileToolError {
  return new FileToolError({
    code: "HASH_MISMATCH",
    message: `${path} no longer has the content of \`expectedHash\`: this same change has already been applied, by another run or command.`,
    suggestion: "If that was your own earlier try, you are done. Otherwise read it again.",
    path,
  });
}

/** Whether the run has read this file, and the disk still has the version that it read. */
export async function isAsSeen(change: Change, state: RunState, path: string): Promise<boolean> {
  const sighting = sightingOf(state, path);
  if (sighting?.hash) return (await currentHash(change, path)) === sighting.hash;
  return sighting !== undefined && change.tree.onDisk(path)?.stamp === sighting.stamp;
}

const hashes = new WeakMap<Buffer, string>();

async function currentHash(change: Change, path: string): Promise<string | undefined> {
  const { place, tree } = change;
  const state = tree.onDisk(path);
  if (state?.type !== "file") return undefined;
  if (state.size > place.sandbox.maxReadBytes) return hashOfFile(place, path);
  const bytes = change.read(path);
  if (!hashes.has(bytes)) hashes.set(bytes, contentHash(bytes));
  return hashes.get(bytes);
}

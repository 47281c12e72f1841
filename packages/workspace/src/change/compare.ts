import { ToolError } from "@toolrail/core";
import { FileToolError } from "@toolrail/validators";
import { contentHash, SHORT_HASH_DIGITS } from "../disk/content-hash.ts";
import type { Change } from "../plan/change.ts";
import type { SeenVersion } from "../run-state/read-record.ts";
import { hashOfFile } from "../staging/file-content.ts";

/** `hash` may be the start of one. */
export async function requireHash(change: Change, realPath: string, hash: string): Promise<void> {
  if (hash.length < SHORT_HASH_DIGITS) {
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: "`expectedHash` is too short to tell a file's versions apart.",
      suggestion: `Give at least the first ${SHORT_HASH_DIGITS} digits of the hash from a read.`,
    });
  }
  const actual = await currentHash(change, realPath);
  if (actual?.startsWith(hash.toLowerCase())) return;
  const path = change.operation.show(realPath);
  throw new FileToolError({
    code: "HASH_MISMATCH",
    message: `${path} ${actual ? "does not have the content of `expectedHash`" : "no longer exists"}: somebody else got there first.`,
    suggestion: "Read it again, and base the change on what it holds now.",
    path,
  });
}

/** For a call with `expectedHash` that another run has just made, word for word. */
export function alreadyAppliedError(path: string): FileToolError {
  return new FileToolError({
    code: "HASH_MISMATCH",
    message: `${path} no longer has the content of \`expectedHash\`: this same change has already been applied, by another run or command.`,
    suggestion: "If that was your own earlier try, you are done. Otherwise read it again.",
    path,
  });
}

/** Whether the disk still has the version that the run read. */
export async function isAsSeen(change: Change, path: string, seen: SeenVersion): Promise<boolean> {
  if (seen.hash) return (await currentHash(change, path)) === seen.hash;
  return change.tree.onDisk(path)?.stamp === seen.stamp;
}

const hashes = new WeakMap<Buffer, string>();

async function currentHash(change: Change, path: string): Promise<string | undefined> {
  const { operation, tree } = change;
  const state = tree.onDisk(path);
  if (state?.type !== "file") return undefined;
  if (state.size > operation.sandbox.maxReadBytes) return hashOfFile(operation, path);
  const bytes = change.read(path);
  if (!hashes.has(bytes)) hashes.set(bytes, contentHash(bytes));
  return hashes.get(bytes);
}

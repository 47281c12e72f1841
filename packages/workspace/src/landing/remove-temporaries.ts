import { promises as disk } from "node:fs";
import { join } from "node:path";
import { hasErrno } from "@toolrail/core";
import { stateAt } from "../disk/file-state.ts";
import type { Operation } from "../store/operation.ts";

const AT_ONCE = 64;

/**
 * Files go side by side, since each waits for the disk to free its blocks, but only a few at a
 * time: `fs.rm` starts on all of a folder's at once, which stalls other calls. It removes all that
 * it can before it throws.
 */
export async function removeTemporaries(
  operation: Operation,
  paths: readonly string[],
): Promise<void> {
  let failure: unknown;
  const note = (error: unknown): void => {
    if (!hasErrno(error, "ENOENT")) failure ??= error;
  };
  let removals: Promise<void>[] = [];
  for (const path of paths) {
    const state = stateAt(path);
    if (state?.type === "folder") await removeFolder(operation, path).catch(note);
    else if (state) removals.push(disk.unlink(path).catch(note));
    if (removals.length === AT_ONCE) {
      await Promise.all(removals);
      removals = [];
    }
    await operation.pace();
  }
  await Promise.all(removals);
  if (failure) throw failure;
}

async function removeFolder(operation: Operation, folder: string): Promise<void> {
  const paths = (await disk.readdir(folder)).map((name) => join(folder, name));
  await removeTemporaries(operation, paths);
  await disk.rm(folder, { recursive: true, force: true, maxRetries: 3 });
}

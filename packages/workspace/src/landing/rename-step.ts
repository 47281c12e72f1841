import { closeSync, linkSync, openSync, renameSync, unlinkSync } from "node:fs";
import { hasErrno } from "@toolrail/core";
import { type FileState, isRenamedFrom, stateAt } from "../disk/file-state.ts";
import { isSpelt } from "../disk/letter-case.ts";
import { changedMeanwhileError, existsError } from "../staging/change-errors.ts";
import type { RenameStep } from "../store/disk-step.ts";
import type { Operation } from "../store/operation.ts";

/** On Windows, a virus scanner or an indexer that has a file open blocks renames for a moment. */
const WINDOWS_RETRY_DELAYS_MS = [10, 20, 50, 100, 200, 400, 800, 1600, 1600];

/** `renamed` has the paths that earlier steps of the change have put something at. */
export async function makeRename(
  operation: Operation,
  step: RenameStep,
  renamed: ReadonlySet<string>,
): Promise<void> {
  const { from, path, stamp, replaces, aside, discards, via } = step;
  // Programs that know nothing of our locks may have written since the plan was made.
  const requireAt = (at: string, expected: string): FileState => {
    const state = stateAt(at);
    if (
      state &&
      (state.stamp === expected || (renamed.has(at) && isRenamedFrom(state, expected)))
    ) {
      return state;
    }
    throw changedMeanwhileError(operation, discards ? from : path);
  };

  const source = requireAt(from, stamp);
  if (discards || via) {
    await retryOnWindows(() => requireAt(from, stamp) && renameSync(from, via ?? path));
    if (via) await retryOnWindows(() => renameSync(via, path));
  } else if (replaces === undefined) {
    if (!(await renameIfFree(from, path, source))) throw existsError(operation, path);
  } else {
    const isLinked = !aside || (requireAt(path, replaces) && tryLink(path, aside));
    if (!isLinked) await retryOnWindows(() => requireAt(path, replaces) && renameSync(path, aside));
    await retryOnWindows(() => {
      if (isLinked) requireAt(path, replaces);
      renameSync(from, path);
    });
  }
}

export function isRenamed(step: RenameStep): boolean {
  if (step.via) return isSpelt(step.path);
  return hasArrived(step, stateAt(step.path)) && stateAt(step.from)?.stamp !== step.stamp;
}

export async function revertRename(step: RenameStep): Promise<void> {
  const { from, path, stamp, replaces, aside, via } = step;
  if (via) {
    if (isSpelt(path)) await retryOnWindows(() => renameSync(path, via));
    if (stateAt(via)) await retryOnWindows(() => renameSync(via, from));
    return;
  }
  const there = stateAt(path);
  const hasAside = aside !== undefined && stateAt(aside) !== null;
  if (there) {
    // A single step that replaced a file is final.
    if (!hasArrived(step, there) || (replaces !== undefined && !hasAside)) return;
    const hasTwoNames = stateAt(from)?.stamp === stamp || (hasAside && tryLink(path, from));
    if (!hasTwoNames && !(await renameIfFree(path, from, there))) return;
    if (hasTwoNames && !hasAside) await retryOnWindows(() => unlinkSync(path));
  }
  if (hasAside) await retryOnWindows(() => renameSync(aside, path));
}

/** Whether what is at the step's `path` came from its `from`. */
function hasArrived(step: RenameStep, there: FileState | null): boolean {
  const { from, stamp, replaces, discards } = step;
  if (!there || there.stamp === replaces) return false;
  if (discards || there.stamp === stamp) return true;
  return isRenamedFrom(there, stamp) && !stateAt(from);
}

/** A rename that never replaces anything, even if that appears at the last moment. */
async function renameIfFree(from: string, to: string, { type }: FileState): Promise<boolean> {
  // The system itself lets a folder replace nothing but an empty folder.
  if (type === "folder") {
    if (stateAt(to)) return false;
  } else if (tryLink(from, to)) {
    await retryOnWindows(() => unlinkSync(from));
    return true;
  } else {
    try {
      closeSync(openSync(to, "wx"));
    } catch (error) {
      if (hasErrno(error, "EEXIST")) return false;
      throw error;
    }
  }
  try {
    await retryOnWindows(() => renameSync(from, to));
  } catch (error) {
    if (type !== "folder") unlinkSync(to);
    throw error;
  }
  return true;
}

/** False where the name is taken, and where this file cannot have a second name. */
function tryLink(existing: string, name: string): boolean {
  // Other systems would link a symbolic link's target.
  if (process.platform !== "linux" && stateAt(existing)?.type === "link") return false;
  try {
    linkSync(existing, name);
    return true;
  } catch (error) {
    if (hasErrno(error, "EXDEV")) throw error;
    return false;
  }
}

async function retryOnWindows(action: () => unknown): Promise<void> {
  for (const delayMs of process.platform === "win32" ? WINDOWS_RETRY_DELAYS_MS : []) {
    try {
      action();
      return;
    } catch (error) {
      if (!hasErrno(error, "EPERM", "EACCES", "EBUSY")) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, delayMs));
  }
  action();
}

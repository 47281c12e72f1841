import { closeSync, linkSync, openSync, renameSync, unlinkSync } from "node:fs";
import { hasErrno } from "../history/store.ts";
import { changedMeanwhileError, existsError } from "./change-errors.ts";
import { type FileState, stateAt } from "./file-state.ts";
import type { Workplace } from "./workplace.ts";

/** A write renames a staged file into place, a delete renames its subject to a temporary name. */
export interface RenameStep {
  readonly kind: "rename";
  readonly from: string;
  readonly path: string;
  /** Of what is at `from`. */
  readonly stamp: string;
  /** The stamp of what is at `path`. Without one, nothing may be there. */
  readonly replaces?: string | undefined;
  /** Where the replaced file waits, in case a later step fails. */
  aside?: string | undefined;
  /** `path` is a fresh temporary name. */
  readonly discards?: true;
}

export function makeRename(place: Workplace, step: RenameStep): void {
  const { from, path, stamp, replaces, aside, discards } = step;
  // Programs that know nothing of our locks may have written since the plan was made.
  const source = stateAt(from);
  if (source?.stamp !== stamp) throw changedMeanwhileError(place, discards ? from : path);
  if (discards) renameSync(from, path);
  else if (replaces === undefined) {
    if (!renameIfFree(from, path, source)) throw existsError(place, path);
  } else {
    if (stateAt(path)?.stamp !== replaces) throw changedMeanwhileError(place, path);
    if (aside && !tryLink(path, aside)) renameSync(path, aside);
    renameSync(from, path);
  }
}

export function isRenamed({ from, path, stamp }: RenameStep): boolean {
  return stateAt(path)?.stamp === stamp && stateAt(from)?.stamp !== stamp;
}

export function revertRename({ from, path, stamp, replaces, aside }: RenameStep): void {
  const arrived = stateAt(path);
  const hasAside = aside !== undefined && stateAt(aside) !== null;
  if (arrived?.stamp === stamp) {
    // A single step that replaced a file is final.
    if (replaces !== undefined && !hasAside) return;
    const hasTwoNames = stateAt(from)?.stamp === stamp || (hasAside && tryLink(path, from));
    if (!hasTwoNames && !renameIfFree(path, from, arrived)) return;
    if (hasTwoNames && !hasAside) unlinkSync(path);
  } else if (arrived) return;
  if (hasAside) renameSync(aside, path);
}

/** A rename that never replaces anything, even if that appears at the last moment. */
function renameIfFree(from: string, to: string, { type }: FileState): boolean {
  // The system itself lets a folder replace nothing but an empty folder.
  if (type === "folder") {
    if (stateAt(to)) return false;
  } else if (tryLink(from, to)) {
    unlinkSync(from);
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
    renameSync(from, to);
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

import {
  chmodSync,
  chownSync,
  closeSync,
  constants,
  mkdirSync,
  openSync,
  rmdirSync,
  truncateSync,
} from "node:fs";
import { hasErrno } from "../history/store.ts";
import { changedMeanwhileError } from "./change-errors.ts";
import { writeAttributes } from "./extended-attributes.ts";
import { agreesWith, withContent } from "./file-content.ts";
import { type FileState, stateAt } from "./file-state.ts";
import { flush } from "./flush.ts";
import { type OverwriteStep, revertOverwrite } from "./overwrite-step.ts";
import { isRenamed, makeRename, type RenameStep, revertRename } from "./rename-step.ts";
import type { Workplace } from "./workplace.ts";
import { writeContent } from "./write-content.ts";

/** A file grows from `size` by the bytes in the file `tail`, or shrinks to `size` by them. */
export interface ResizeStep {
  readonly kind: "append" | "truncate";
  readonly path: string;
  readonly size: number;
  readonly tail: string;
  /** The file's stamp before the step. */
  readonly stamp: string;
}

/** A folder is made, or else, once all has landed, given its mode or removed if it is empty. */
export type FolderStep =
  | { readonly kind: "mkdir"; readonly path: string; readonly mode: number }
  | { readonly kind: "chmod"; readonly path: string; readonly mode: number }
  | { readonly kind: "imitate"; readonly path: string; readonly like: FileState }
  | { readonly kind: "rmdir"; readonly path: string };

/** One action on the disk. Each can tell whether it was made, and can be taken back. */
export type Step = RenameStep | OverwriteStep | ResizeStep | FolderStep;

export async function makeStep(
  place: Workplace,
  step: Step,
  renamed: ReadonlySet<string>,
): Promise<void> {
  if (step.kind === "rename") await makeRename(place, step, renamed);
  else if (step.kind === "mkdir") makeFolder(step.path, step.mode);
  else if (step.kind === "append") await appendTail(place, step);
  else if (step.kind === "truncate") {
    if (stateAt(step.path)?.stamp !== step.stamp) throw changedMeanwhileError(place, step.path);
    truncateSync(step.path, step.size);
  }
}

export async function isMade(place: Workplace, step: Step): Promise<boolean> {
  if (step.kind === "rename") return isRenamed(step);
  if (step.kind === "truncate") return stateAt(step.path)?.size === step.size;
  if (step.kind !== "append") return stateAt(step.path) !== null;
  return (await appendedBytes(place, step)) === stateAt(step.tail)?.size;
}

/** Harmless for a step that was not made, and where somebody else has changed the path since. */
export async function revertStep(place: Workplace, step: Step): Promise<void> {
  if (step.kind === "rename") await revertRename(step);
  else if (step.kind === "overwrite") await revertOverwrite(place, step);
  else if (step.kind === "mkdir") removeIfEmpty(step.path);
  else if (step.kind === "append" && (await appendedBytes(place, step)) > 0) {
    truncateSync(step.path, step.size);
  } else if (step.kind === "truncate" && (await isMade(place, step))) await appendTail(place, step);
}

/** What must wait until the temporary files are gone. */
export function completeStep(step: Step): void {
  if (step.kind === "rmdir") removeIfEmpty(step.path);
  if (step.kind !== "chmod" && step.kind !== "imitate") return;
  const made = stateAt(step.path);
  if (made?.type !== "folder") return;
  if (step.kind === "chmod") {
    // What the umask took away stays away, and an inherited set-group-id bit stays.
    chmodSync(step.path, made.mode & (step.mode | 0o2000));
    return;
  }
  writeAttributes(step.path, step.like.attributes ?? {}, step.path);
  chmodSync(step.path, step.like.mode);
  try {
    chownSync(step.path, step.like.uid, step.like.gid);
  } catch {
    // Only root can give a folder away.
  }
}

function makeFolder(path: string, mode: number): void {
  try {
    mkdirSync(path, mode);
  } catch (error) {
    // Two changes may both need the same new parent.
    if (!hasErrno(error, "EEXIST") || stateAt(path)?.type !== "folder") throw error;
  }
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // It is in use, or gone.
  }
}

async function appendTail(place: Workplace, { path, tail }: ResizeStep): Promise<void> {
  const { O_WRONLY, O_APPEND, O_NOFOLLOW, O_NONBLOCK } = constants;
  const descriptor = openSync(path, O_WRONLY | O_APPEND | O_NOFOLLOW | O_NONBLOCK);
  try {
    await withContent(place, tail, (content) => writeContent(place, descriptor, content));
    await flush(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** How much of the tail the file has gained: 0 if it gained anything else, which must stay. */
async function appendedBytes(place: Workplace, { path, size, tail }: ResizeStep): Promise<number> {
  const gained = (stateAt(path)?.size ?? 0) - size;
  if (gained <= 0 || gained > (stateAt(tail)?.size ?? 0)) return 0;
  const isOurs = await withContent(place, tail, (bytes) => agreesWith(place, path, bytes, size));
  return isOurs ? gained : 0;
}

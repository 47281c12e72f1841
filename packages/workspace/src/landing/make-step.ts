import { chmodSync, chownSync, closeSync, constants, openSync, truncateSync } from "node:fs";
import { writeAttributes } from "../disk/extended-attributes.ts";
import { stateAt } from "../disk/file-state.ts";
import { flush } from "../disk/flush.ts";
import { makeFolder, removeIfEmpty } from "../disk/folders.ts";
import { changedMeanwhileError } from "../staging/change-errors.ts";
import { agreesWith, withContent } from "../staging/file-content.ts";
import { writeContent } from "../staging/write-content.ts";
import type { DiskStep, ResizeStep } from "../store/disk-step.ts";
import type { Operation } from "../store/operation.ts";
import { revertOverwrite } from "./overwrite-step.ts";
import { isRenamed, makeRename, revertRename } from "./rename-step.ts";

export async function makeStep(
  operation: Operation,
  step: DiskStep,
  renamed: ReadonlySet<string>,
): Promise<void> {
  if (step.kind === "rename") await makeRename(operation, step, renamed);
  else if (step.kind === "mkdir") makeFolder(step.path, step.mode);
  else if (step.kind === "append") await appendTail(operation, step);
  else if (step.kind === "truncate") {
    if (stateAt(step.path)?.stamp !== step.stamp) throw changedMeanwhileError(operation, step.path);
    truncateSync(step.path, step.size);
  }
}

export async function isMade(operation: Operation, step: DiskStep): Promise<boolean> {
  if (step.kind === "rename") return isRenamed(step);
  if (step.kind === "truncate") return stateAt(step.path)?.size === step.size;
  if (step.kind !== "append") return stateAt(step.path) !== null;
  return (await appendedBytes(operation, step)) === stateAt(step.tail)?.size;
}

/** Harmless for a step that was not made, and where somebody else has changed the path since. */
export async function revertStep(operation: Operation, step: DiskStep): Promise<void> {
  if (step.kind === "rename") await revertRename(step);
  else if (step.kind === "overwrite") await revertOverwrite(operation, step);
  else if (step.kind === "mkdir") removeIfEmpty(step.path);
  else if (step.kind === "append" && (await appendedBytes(operation, step)) > 0) {
    truncateSync(step.path, step.size);
  } else if (step.kind === "truncate" && (await isMade(operation, step)))
    await appendTail(operation, step);
}

/** What must wait until the temporary files are gone. */
export function completeStep(step: DiskStep): void {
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

async function appendTail(operation: Operation, { path, tail }: ResizeStep): Promise<void> {
  const { O_WRONLY, O_APPEND, O_NOFOLLOW, O_NONBLOCK } = constants;
  const descriptor = openSync(path, O_WRONLY | O_APPEND | O_NOFOLLOW | O_NONBLOCK);
  try {
    await withContent(operation, tail, (content) => writeContent(operation, descriptor, content));
    await flush(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** How much of the tail the file has gained: 0 if it gained anything else, which must stay. */
async function appendedBytes(
  operation: Operation,
  { path, size, tail }: ResizeStep,
): Promise<number> {
  const gained = (stateAt(path)?.size ?? 0) - size;
  if (gained <= 0 || gained > (stateAt(tail)?.size ?? 0)) return 0;
  const isOurs = await withContent(operation, tail, (bytes) =>
    agreesWith(operation, path, bytes, size),
  );
  return isOurs ? gained : 0;
}

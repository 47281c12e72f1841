import { basename, dirname } from "node:path";
import { hasErrno } from "@toolrail/core";
import { fileError } from "@toolrail/validators";
import { canCopyAttributes } from "../disk/extended-attributes.ts";
import { type FileState, stateAt } from "../disk/file-state.ts";
import { flushFolder, flushFolders } from "../disk/flush.ts";
import { holdOpen } from "../disk/hold-open.ts";
import { isStagingName } from "../disk/staging-name.ts";
import type { Change } from "../plan/change.ts";
import { listTree } from "../plan/list-tree.ts";
import { changedMeanwhileError } from "../staging/change-errors.ts";
import type { DiskStep, RenameStep } from "../store/disk-step.ts";
import type { ChangeRecord } from "../store/format.ts";
import type { Journal } from "../store/journal.ts";
import { makeBackups } from "./back-up.ts";
import { keepDeltas, needsDeltas } from "./keep-deltas.ts";
import { makeStep } from "./make-step.ts";
import { makeOverwrite } from "./overwrite-step.ts";

/** Carries out a planned change. When it throws, the journal says what to roll back. */
export async function land(change: Change, record: ChangeRecord, journal: Journal): Promise<void> {
  const { operation, staging } = change;
  const { steps } = change.tree;
  // One step is all or nothing by itself. Several need a way back that outlasts a power cut.
  const isSingle = steps.length === 1;
  for (const step of steps) {
    if (!isSingle && step.kind === "rename" && step.replaces !== undefined) {
      step.aside = staging.reserve(change.tree.prepareParent(step.path));
    }
  }
  await journal.addSteps(operation, steps);
  await journal.addRecord(operation, record);
  await makeBackups(change);
  const hasBackups = record.entries.some((entry) => entry.backup);
  const ready = await Promise.allSettled([
    flushFolders(change.newFolders.staged),
    staging.flusher.finish(),
    (hasBackups || !isSingle) && journal.flush(),
    hasBackups && flushFolder(operation.store.changes),
    // While the disk is busy with those.
    needsDeltas(operation, record) && keepDeltas(change),
  ]);
  for (const each of ready) if (each.status === "rejected") throw each.reason;
  await requireBackedUpFolders(change);

  const [only] = isSingle ? steps : [];
  const letGo = only && replacesFile(only) ? holdOpen(only.path) : undefined;
  try {
    await makeSteps(change, journal);
  } finally {
    letGo?.();
  }
}

async function makeSteps(change: Change, journal: Journal): Promise<void> {
  const { operation } = change;
  const { steps } = change.tree;
  const renamed = new Set<string>();
  for (const step of steps) {
    await operation.pace();
    const subject = step.kind === "rename" && step.discards ? step.from : step.path;
    if (!journal.isHeld) throw changedMeanwhileError(operation, subject);
    try {
      if (replacesFile(step)) await replaceFile(change, step, journal, renamed);
      else await makeStep(operation, step, renamed);
      renamed.add(step.path);
    } catch (cause) {
      throw fileError(cause, operation.show(subject));
    }
  }
  // From here on, a cancellation is too late.
  journal.landed = journal.steps.length === 1;
  await flushFolders([...new Set(steps.flatMap(foldersOf))]);
  if (!journal.landed) {
    await journal.markLanded();
    if (!journal.isHeld) throw changedMeanwhileError(operation, journal.paths[0] ?? "");
  }
  journal.landed = true;
}

function replacesFile(step: DiskStep): step is RenameStep {
  return (
    step.kind === "rename" && step.replaces !== undefined && isStagingName(basename(step.from))
  );
}

/** By a rename if possible. Writing in place also keeps attributes that could not be copied. */
async function replaceFile(
  change: Change,
  step: RenameStep,
  journal: Journal,
  renamed: ReadonlySet<string>,
): Promise<void> {
  const { operation, staging, tree } = change;
  const { path, from, replaces } = step;
  const areFiles = (): boolean => [path, from].every((each) => stateAt(each)?.type === "file");
  try {
    if (canCopyAttributes() || !areFiles()) return await makeStep(operation, step, renamed);
  } catch (error) {
    // Linux answers so for a file that is a mount point, as single files in containers are.
    const isMounted = process.platform === "linux" && hasErrno(error, "EBUSY", "EXDEV");
    if (!isMounted || !areFiles()) throw error;
  }
  const before = stateAt(path) as FileState;
  if (before.stamp !== replaces && !renamed.has(path)) throw changedMeanwhileError(operation, path);
  const old = await staging.keepCopy(path);
  const overwrite = { kind: "overwrite", path, from, old, before } as const;
  await journal.addSteps(operation, [overwrite]);
  await Promise.all([staging.flusher.finish(), journal.flush()]);
  await makeOverwrite(operation, overwrite);
  const entry = tree.entries.get(path);
  if (entry?.after) entry.after = { ...entry.after, stamp: stateAt(path)?.stamp ?? "" };
}

/** Refuses to delete a folder in which another program has made or changed a file since its backup. */
async function requireBackedUpFolders({ operation, tree }: Change): Promise<void> {
  for (const step of tree.steps) {
    if (step.kind !== "rename" || !step.discards) continue;
    if (tree.onDisk(step.from)?.type !== "folder") continue;
    for (const { path } of await listTree(operation, step.from)) {
      if (tree.entries.get(path)?.before?.stamp !== stateAt(path)?.stamp) {
        throw changedMeanwhileError(operation, path);
      }
      await operation.pace();
    }
  }
}

function foldersOf(step: DiskStep): string[] {
  if (step.kind === "rename") return [dirname(step.from), dirname(step.path)];
  return step.kind === "mkdir" ? [dirname(step.path)] : [];
}

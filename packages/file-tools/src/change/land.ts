import { basename, dirname } from "node:path";
import { fileError } from "@toolrail/validators";
import type { ChangeRecord } from "../history/format.ts";
import { hasErrno } from "../history/store.ts";
import { makeBackups } from "./back-up.ts";
import type { Change } from "./change.ts";
import { changedMeanwhileError } from "./change-errors.ts";
import { canCopyAttributes } from "./extended-attributes.ts";
import { type FileState, stateAt } from "./file-state.ts";
import { flushFolder } from "./flush.ts";
import type { Journal } from "./journal.ts";
import { listTree } from "./list-tree.ts";
import { makeOverwrite } from "./overwrite-step.ts";
import type { RenameStep } from "./rename-step.ts";
import { isStagingName } from "./staging-name.ts";
import { makeStep, type Step } from "./steps.ts";

/** Carries out a planned change. When it throws, the journal says what there is to take back. */
export async function land(change: Change, record: ChangeRecord, journal: Journal): Promise<void> {
  const { place, staging } = change;
  const { steps } = change.tree;
  // One step is all or nothing by itself. Several need a way back that outlasts a power cut.
  const isSingle = steps.length === 1;
  for (const step of steps) {
    if (!isSingle && step.kind === "rename" && step.replaces !== undefined) {
      step.aside = staging.reserve(dirname(step.path));
    }
  }
  await journal.expectSteps(place, steps, record);
  await makeBackups(change);
  const hasBackups = record.entries.some((entry) => entry.backup);
  await Promise.all([
    staging.flusher.finish(),
    (hasBackups || !isSingle) && journal.flush(),
    hasBackups && flushFolder(place.store.changes),
  ]);
  await requireBackedUpFolders(change);

  const renamed = new Set<string>();
  for (const step of steps) {
    await place.pace();
    const subject = step.kind === "rename" && step.discards ? step.from : step.path;
    if (!journal.isClaiming) throw changedMeanwhileError(place, subject);
    try {
      if (replacesFile(step)) await replaceFile(change, step, journal, renamed);
      else await makeStep(place, step, renamed);
      renamed.add(step.path);
    } catch (cause) {
      throw fileError(cause, place.show(subject));
    }
  }
  // From here on, a cancellation is too late.
  journal.landed = journal.steps.length === 1;
  for (const folder of new Set(steps.flatMap(foldersOf))) await flushFolder(folder);
  if (!journal.landed) {
    await journal.markLanded();
    if (!journal.isClaiming) throw changedMeanwhileError(place, journal.paths[0] ?? "");
  }
  journal.landed = true;
}

function replacesFile(step: Step): step is RenameStep {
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
  const { place, staging, tree } = change;
  const { path, from, replaces } = step;
  const areFiles = (): boolean => [path, from].every((each) => stateAt(each)?.type === "file");
  try {
    if (canCopyAttributes() || !areFiles()) return await makeStep(place, step, renamed);
  } catch (error) {
    // Linux answers so for a file that is a mount point, as single files in containers are.
    const isMounted = process.platform === "linux" && hasErrno(error, "EBUSY", "EXDEV");
    if (!isMounted || !areFiles()) throw error;
  }
  const before = stateAt(path) as FileState;
  if (before.stamp !== replaces && !renamed.has(path)) throw changedMeanwhileError(place, path);
  const old = await staging.keepCopy(path);
  const overwrite = { kind: "overwrite", path, from, old, before } as const;
  await journal.expectSteps(place, [overwrite]);
  await Promise.all([staging.flusher.finish(), journal.flush()]);
  await makeOverwrite(place, overwrite);
  const entry = tree.entries.get(path);
  if (entry?.after) entry.after = { ...entry.after, stamp: stateAt(path)?.stamp ?? "" };
}

/** A folder's stamp says nothing of its contents, and what came in late has no backup. */
async function requireBackedUpFolders({ place, tree }: Change): Promise<void> {
  for (const step of tree.steps) {
    if (step.kind !== "rename" || !step.discards) continue;
    if (tree.onDisk(step.from)?.type !== "folder") continue;
    for (const { path } of await listTree(place, step.from)) {
      if (tree.entries.get(path)?.before?.stamp !== stateAt(path)?.stamp) {
        throw changedMeanwhileError(place, path);
      }
      await place.pace();
    }
  }
}

function foldersOf(step: Step): string[] {
  if (step.kind === "rename") return [dirname(step.from), dirname(step.path)];
  return step.kind === "mkdir" ? [dirname(step.path)] : [];
}

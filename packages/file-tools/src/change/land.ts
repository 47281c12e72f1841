import { dirname } from "node:path";
import { fileError } from "@toolrail/validators";
import type { ChangeRecord } from "../history/format.ts";
import { makeBackups } from "./back-up.ts";
import type { Change } from "./change.ts";
import { changedMeanwhileError } from "./change-errors.ts";
import { stateAt } from "./file-state.ts";
import { flushFolder } from "./flush.ts";
import type { Journal } from "./journal.ts";
import { listTree } from "./list-tree.ts";
import { makeStep, type Step } from "./steps.ts";

/**
 * Carries out a planned change, and gives the number of bytes backed up. When it throws, the
 * journal says what there is to take back.
 */
export async function land(
  change: Change,
  record: ChangeRecord,
  journal: Journal,
): Promise<number> {
  const { place, staging } = change;
  const { steps } = change.tree;
  // One step is all or nothing by itself. Several need a way back that outlasts a power cut.
  const isSingle = steps.length === 1;
  for (const step of steps) {
    if (!isSingle && step.kind === "rename" && step.replaces !== undefined) {
      step.aside = staging.reserve(dirname(step.path));
    }
  }
  journal.expectSteps(steps, record);
  const keptBytes = await makeBackups(change);
  await staging.flusher.finish();
  await requireBackedUpFolders(change);
  if (!isSingle) {
    journal.flush();
    flushFolder(place.store.pending);
  }

  for (const step of steps) {
    await place.pace();
    const subject = step.kind === "rename" && step.discards ? step.from : step.path;
    if (!journal.isClaiming) throw changedMeanwhileError(place, subject);
    try {
      await makeStep(place, step);
    } catch (cause) {
      throw fileError(cause, place.show(subject));
    }
  }
  // From here on, a cancellation is too late.
  journal.landed = isSingle;
  const pacer = place.unstoppable();
  for (const folder of new Set(steps.flatMap(foldersOf))) {
    flushFolder(folder);
    await pacer.pace();
  }
  if (!isSingle) {
    journal.markLanded();
    if (!journal.isClaiming) throw changedMeanwhileError(place, journal.paths[0] ?? "");
  }
  journal.landed = true;
  return keptBytes;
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
    }
  }
}

function foldersOf(step: Step): string[] {
  if (step.kind === "rename") return [dirname(step.from), dirname(step.path)];
  return step.kind === "mkdir" ? [dirname(step.path)] : [];
}

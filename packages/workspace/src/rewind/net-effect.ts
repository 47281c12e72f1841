import { foldersAbove, isWithinAny } from "@toolrail/validators";
import type { FileChange } from "../diff/git-diff.ts";
import { isLost, isSameContent, type Snapshot } from "../diff/snapshot.ts";
import type { PlannedTree } from "../plan/planned-tree.ts";
import type { Operation } from "../store/operation.ts";
import type { Conflict } from "./past-tree.ts";
import { Rewind, type StandingChange } from "./rewind.ts";

/** A path at which a run's work still shows. */
export interface NetChange {
  readonly path: string;
  /** What would be there without the run. */
  readonly before: Snapshot | null;
  /** Where that is now, if the run moved it. */
  readonly movedTo: string | undefined;
  readonly now: Snapshot | null;
  /** As `now`, but with the run's own lines where others have since written over them. */
  readonly after: Snapshot | null;
}

export interface NetEffect {
  /** By path, so a folder comes before its contents. */
  readonly changes: readonly NetChange[];
  readonly conflicts: readonly Conflict[];
  /** The paths that were asked for, and those that moves tie to them. */
  readonly paths: readonly string[] | undefined;
}

/** What is different on the disk because of `changes`: everywhere, or at and below `only`. */
export async function netEffect(
  operation: Operation,
  disk: PlannedTree,
  standing: readonly StandingChange[],
  only?: readonly string[],
): Promise<NetEffect> {
  const rewind = new Rewind(operation, disk);
  await rewind.through(standing);
  const { tree, undisturbed } = rewind;
  const selected = only && withOtherEnds(only, rewind.moves);
  const isSelected = (path: string): boolean => !selected || isWithinAny(path, selected);

  // A folder that has to come back for a file in it gets its own mode, not the default.
  const paths = selected ? [...tree.files.keys()] : [];
  const folders = foldersAbove(paths.filter((path) => tree.at(path).snapshot && isSelected(path)));
  const isNeeded = (path: string): boolean =>
    isSelected(path) || (folders.has(path) && !tree.now(path));

  const changes: NetChange[] = [];
  for (const path of [...tree.files.keys()].filter(isNeeded).sort()) {
    const file = tree.at(path);
    const now = tree.now(path);
    if (isLost(file.snapshot) && !(await isSameContent(operation, file.snapshot, now))) {
      if (file.conflicts.length === 0)
        file.conflicts.push({ path, reason: "has no backup", lines: [] });
      if (file.origin) undisturbed.delete(file.origin);
    }
    // What cannot be brought back stays as it is.
    const before = isLost(file.snapshot) ? tree.now(file.origin ?? path) : file.snapshot;
    const shown = undisturbed.get(path);
    const after = shown === undefined ? now : shown;
    const movedTo = before && file.origin !== path ? file.origin : undefined;
    const isUnchanged = after === now && (await isSame(operation, before, now));
    if (!isUnchanged) changes.push({ path, before, movedTo, now, after });
    await operation.pace();
  }
  // What others did to a file that neither was there before nor is there now has left no trace.
  const lasting = tree.all.filter(({ snapshot, origin }) => snapshot ?? origin);
  const conflicts = lasting
    .flatMap((file) => file.conflicts)
    .filter(({ path }) => isSelected(path));
  conflicts.sort((left, right) => (left.path < right.path ? -1 : 1));
  return { changes, conflicts, paths: selected && [...selected] };
}

/** For a diff: without folders, and a rename only where one path is free before and the other after. */
export function toFileChanges({ changes }: NetEffect): FileChange[] {
  const fileOf = (side: Snapshot | null): Snapshot | null =>
    side?.state.type === "file" || side?.state.type === "link" ? side : null;
  const files = new Map<string, FileChange>();
  for (const { path, before, after } of changes) {
    if (!isLost(after)) files.set(path, { path, before: fileOf(before), after: fileOf(after) });
  }
  for (const { path, movedTo = "" } of changes) {
    const [source, target] = [files.get(path), files.get(movedTo)];
    if (!source?.before || source.after || !target?.after || target.before) continue;
    files.set(movedTo, { ...target, from: path, before: source.before });
    files.delete(path);
  }
  return [...files.values()].filter(({ before, after }) => before ?? after);
}

function withOtherEnds(paths: readonly string[], moves: readonly [string, string][]): Set<string> {
  const selected = new Set(paths);
  for (let size = 0; size < selected.size; ) {
    size = selected.size;
    for (const ends of moves) {
      const missing = ends.filter((end) => !isWithinAny(end, selected));
      if (missing.length === 1) selected.add(missing[0] as string);
    }
  }
  return selected;
}

async function isSame(
  operation: Operation,
  one: Snapshot | null,
  other: Snapshot | null,
): Promise<boolean> {
  const hasOtherMode = one?.state.type === "file" && one.state.mode !== other?.state.mode;
  return !hasOtherMode && isSameContent(operation, one, other);
}

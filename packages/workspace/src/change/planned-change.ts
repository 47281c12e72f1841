import { relative, sep } from "node:path";
import type { PlannedChange, PlannedFile } from "@toolrail/core";
import { isWithin } from "@toolrail/validators";
import { type FileChange, gitDiff } from "../diff/git-diff.ts";
import { hashOf, type Snapshot, snapshotOf } from "../diff/snapshot.ts";
import { contentHash } from "../disk/content-hash.ts";
import type { Change } from "../plan/change.ts";
import { listTree } from "../plan/list-tree.ts";
import type { Entry } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";

/** A plan as the guard's rules see it: file by file, whichever steps it is made of. */
export async function describePlan(change: Change): Promise<PlannedChange> {
  const { operation } = change;
  const changes: FileChange[] = [];
  for (const entry of change.tree.entries.values()) {
    for (const each of await changesOf(change, entry))
      if (each.before || each.after) changes.push(each);
    await operation.pace();
  }
  return {
    files: changes.flatMap((each) => filesOf(operation, each)),
    fingerprint: () => fingerprintOf(operation, changes),
    diff: async () => (await gitDiff(operation, changes, operation.sandbox.paths.baseDir)).text,
  };
}

async function changesOf(change: Change, entry: Entry): Promise<FileChange[]> {
  const { path, kind, before } = entry;
  if (kind === "contents" || kind === "unchanged") return [];
  const source = moveSourceOf(change, entry);
  if (!source) {
    const isMovedAway =
      moveSourceOf(change, change.tree.entries.get(entry.partner ?? "")) === entry;
    if (isMovedAway) return [];
    return [{ path, before: fileAt(before, path), after: plannedContent(change, entry) }];
  }
  if (entry.after?.type !== "folder") {
    const moved = { path, from: source.path, before: fileAt(source.before, source.path) };
    return [
      { path, before: fileAt(before, path), after: null },
      { ...moved, after: plannedContent(change, entry) },
    ];
  }
  // A folder that is renamed has one entry for all its files. One that is copied has one for each.
  const items = change.acrossDevices ? [] : await listTree(change.operation, source.path);
  return items.map(({ path: from }) => {
    const file = fileAt(change.tree.onDisk(from), from);
    return { path: path + from.slice(source.path.length), from, before: file, after: file };
  });
}

/** For the destination of a move: the entry of the path that the move empties. */
function moveSourceOf({ tree }: Change, entry: Entry | undefined): Entry | undefined {
  const source = entry?.after && entry.partner ? tree.entries.get(entry.partner) : undefined;
  return source?.before && !source.after && source.partner === entry?.path ? source : undefined;
}

function plannedContent(change: Change, { path, before, after }: Entry): Snapshot | null {
  const tail = change.tails.get(path);
  if (!tail || !before || !after) return fileAt(after, change.sourceOf(path));
  const added = { file: tail, start: 0, end: after.size - before.size };
  return { state: after, parts: [{ file: path, start: 0, end: before.size }, added] };
}

function fileAt(state: Entry["before"], file: string): Snapshot | null {
  return state?.type === "folder" ? null : snapshotOf(state, file);
}

function filesOf(operation: Operation, { path, from, before, after }: FileChange): PlannedFile[] {
  const { roots, baseDir } = operation.sandbox.paths;
  const names = (real: string): Pick<PlannedFile, "path" | "aliases"> => {
    const holders = [...new Set([...roots, baseDir])].filter((root) => isWithin(real, root));
    const aliases = [...holders.map((root) => relative(root, real)), real];
    return {
      path: operation.show(real),
      aliases: aliases.map((each) => each.replaceAll(sep, "/")),
    };
  };
  const file = names(path);
  if (!from) return [{ ...file, action: before && after ? "modify" : after ? "create" : "delete" }];
  const source = names(from);
  const isEdited = before?.state.stamp !== after?.state.stamp;
  return [
    { ...source, action: "delete", movedTo: file },
    { ...file, action: "create", movedFrom: source },
    ...(isEdited ? [{ ...file, action: "modify" as const }] : []),
  ];
}

async function fingerprintOf(operation: Operation, changes: FileChange[]): Promise<string> {
  const facts: unknown[] = [];
  for (const { path, from, before, after } of changes) {
    facts.push(path, from);
    for (const side of [before, after]) {
      facts.push(side && [side.state.mode, side.state.target ?? (await hashOf(operation, side))]);
    }
    await operation.pace();
  }
  return contentHash(JSON.stringify(facts));
}

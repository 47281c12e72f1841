import { FileToolError, foldersAbove } from "@toolrail/validators";
import { stateAt } from "../disk/file-state.ts";
import { HistoryReader } from "../history/history-reader.ts";
import { isAsLeft } from "../history/is-as-left.ts";
import type { Change } from "../plan/change.ts";
import { listTree } from "../plan/list-tree.ts";
import { withContent } from "../staging/file-content.ts";
import type { LogLine } from "../store/format.ts";
import { backupFile } from "../store/records.ts";
import type { Undoable } from "./find-undoable.ts";

/** Plans the reverse of a change, and gives the paths where that overrides somebody's work. */
export async function planUndo(
  change: Change,
  undoable: Undoable,
  force: boolean,
): Promise<Set<string>> {
  const { operation, tree } = change;
  const conflicts = await findConflicts(change, undoable);
  const [conflict] = conflicts;
  if (conflict && !force) throw conflictError(operation.show(conflict));

  const { lines } = undoable;
  for (const { kind, path, partner, after } of lines) {
    if (kind !== "rename" || after || !partner) continue;
    if (!change.stat(partner))
      throw notUndoableError(operation.show(partner), "it is no longer there");
    await change.move(partner, path, { overwrite: true });
  }
  for (const line of lines) if (isInTheWay(change, line)) await change.delete(line.path);
  for (const line of lines) await restore(change, line);
  const folders = foldersAbove(lines.map(({ path }) => path));
  for (const path of undoable.record.parents) {
    if (folders.has(path)) tree.steps.push({ kind: "rmdir", path });
  }

  // Each path gets an entry, also where nothing was left to do, to mark the change as undone.
  // Innermost first, as a folder with an entry counts as emptied.
  for (const { path, kind, before, partner } of lines.toReversed()) {
    await operation.pace();
    if (kind === "contents") tree.entries.set(path, { path, kind, before: null, after: null });
    else {
      const isExact = kind === undefined || !conflicts.has((kind === "rename" && partner) || path);
      const isUntouched = !tree.entries.has(path);
      const entry = tree.set(path, change.stat(path));
      if (isExact) entry.restores = before?.stamp;
      if (isUntouched) entry.kind = "unchanged";
    }
  }
  return conflicts;
}

async function findConflicts(change: Change, { record, lines }: Undoable): Promise<Set<string>> {
  const { operation } = change;
  const history = new HistoryReader(operation);
  const conflicts = new Set<string>();
  const known = new Set([...record.parents, ...lines.map(({ path }) => path)]);
  const listed = new Set<string>();
  for (const line of lines) {
    const { path, kind, before, after } = line;
    const isFolderNow = change.stat(path)?.type === "folder";
    // A deleted folder that is back again can simply be filled.
    if (kind !== "rename" && before?.type === "folder" && isFolderNow) continue;
    if (!(await isAsLeft(history, line))) conflicts.add(path);
    if (kind === "rename" && isFolderNow && (await isReplaced(history, line))) conflicts.add(path);
    if (kind === undefined && after && isFolderNow && !listed.has(path)) {
      for (const item of await listTree(operation, path)) {
        listed.add(item.path);
        if (!known.has(item.path)) conflicts.add(item.path);
      }
    }
    await operation.pace();
  }
  return conflicts;
}

/** Whether later changes that stand took a folder away. Nothing on the disk tells it from a new one. */
async function isReplaced(history: HistoryReader, line: LogLine): Promise<boolean> {
  const { lines, undone } = await history.of(line.path);
  const later = lines.slice(lines.findLastIndex(({ id }) => id === line.id) + 1);
  return later.some(({ id, kind, undoes }) => kind !== "contents" && !undoes && !undone.has(id));
}

/** What the change created, and what cannot simply be replaced by the old thing. */
function isInTheWay(change: Change, { path, kind, before }: LogLine): boolean {
  if (kind !== undefined) return false;
  return !before || (before.type === "folder") !== (change.stat(path)?.type === "folder");
}

async function restore(change: Change, line: LogLine): Promise<void> {
  const { operation } = change;
  const { path, kind, before, after, backup } = line;
  if (!before || kind === "unchanged" || (kind === "rename" && !after)) return;
  if (before.type === "folder") return change.makeFolder(path, { like: before });
  if (before.target !== undefined) return change.link(path, before.target);

  const now = change.stat(path);
  if (kind === "append") {
    const isInPlace = now?.type === "file" && change.seamAt(path, before.size) === line.seam;
    if (!isInPlace) throw notUndoableError(operation.show(path), "what was appended to is gone");
    return change.truncate(path, before.size);
  }
  const file = backup && backupFile(operation.store, backup);
  const size = before.size - (kind === "truncate" ? (after?.size ?? 0) : 0);
  if (!file || stateAt(file)?.size !== size) {
    throw notUndoableError(
      operation.show(path),
      file ? "its backup is gone" : "no backup was made",
    );
  }
  // A mode that somebody has set since is no part of the change.
  const like = now?.type === "file" && after?.mode === before.mode ? now : before;
  await withContent(operation, file, (content) =>
    kind === "truncate"
      ? change.append(path, content)
      : change.write(path, content, { like, source: before }),
  );
}

function conflictError(path: string): FileToolError {
  return new FileToolError({
    code: "UNDO_CONFLICT",
    message: `${path} has been changed since, and undoing would take that change away too.`,
    suggestion: "Set `force` to undo anyway. What is there now is then kept as a backup.",
    path,
  });
}

function notUndoableError(path: string, reason: string): FileToolError {
  return new FileToolError({
    code: "NOT_UNDOABLE",
    message: `The change to ${path} cannot be undone: ${reason}.`,
    suggestion: "Look at file_history for another `change` to undo, or write the file anew.",
    path,
  });
}

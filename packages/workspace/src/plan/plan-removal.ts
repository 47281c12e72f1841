import { accessSync, constants, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { FileToolError, fileError, isWithin } from "@toolrail/validators";
import { type FileState, stateAt } from "../disk/file-state.ts";
import { differOnlyInCase, isSpelt } from "../disk/letter-case.ts";
import { existsError, notAFileError } from "../staging/change-errors.ts";
import type { Change } from "./change.ts";
import { listTree, requirePermitted, type TreeItem } from "./list-tree.ts";
import { refuseMountPoints } from "./mounts.ts";

/** Renames it to a temporary name, which is atomic. History gets an entry for all that was inside. */
export async function planDelete(change: Change, path: string): Promise<void> {
  const { operation, tree, staging } = change;
  const state = change.stat(path);
  if (!state) return;
  refuseMountPoints(operation, path, { below: true });
  const items = await removableItems(change, path, state);
  for (const item of items) {
    await operation.pace();
    if (item.type === "other") throw notAFileError(operation, item.path, item);
    try {
      if (item.type === "folder") accessSync(item.path, constants.W_OK);
    } catch (cause) {
      throw fileError(cause, operation.show(item.path));
    }
  }
  change.newFolders.close();
  const trash = staging.reserve(tree.prepareParent(path));
  tree.steps.push({ kind: "rename", from: path, path: trash, stamp: state.stamp, discards: true });
  for (const item of items.toReversed()) {
    tree.set(item.path, null);
    await operation.pace();
  }
}

export async function planMove(
  change: Change,
  from: string,
  to: string,
  overwrite: boolean,
): Promise<void> {
  const { operation, tree } = change;
  const state = change.existing(from);
  const isRespelt = differOnlyInCase(from, to) && stateAt(to) !== null && !isSpelt(to);
  if (isRespelt) tree.entries.set(to, { path: to, before: null, after: null });
  const old = change.stat(to);
  refuseMountPoints(operation, from);
  requireDestination(change, { from, to, state, old, overwrite });
  const items = await removableItems(change, from, state);
  const movedPath = (path: string): string => to + path.slice(from.length);
  for (const item of items) {
    requirePermitted(operation, movedPath(item.path), item.type, "write");
    await operation.pace();
  }

  if (change.acrossDevices) {
    for (const item of items) await planCopyOf(change, item.path, movedPath(item.path));
    await planDelete(change, from);
  } else {
    tree.prepareParent(from);
    tree.prepareParent(to);
    const via = isRespelt
      ? join(dirname(to), `.toolrail-${change.staging.changeId}.moved`)
      : undefined;
    const replaces = old?.stamp;
    change.newFolders.close();
    tree.steps.push({ kind: "rename", from, path: to, stamp: state.stamp, replaces, via });
    tree.sources.set(to, change.sourceOf(from));
  }
  const kind = change.acrossDevices ? undefined : "rename";
  Object.assign(tree.set(to, kind ? state : change.stat(to)), { kind, partner: from });
  Object.assign(tree.set(from, null), { kind, partner: to });
}

interface Transfer {
  from: string;
  to: string;
  state: FileState;
  old: FileState | null;
  overwrite: boolean;
}

function requireDestination({ operation }: Change, transfer: Transfer): void {
  const { from, to, state, old, overwrite } = transfer;
  const [source, path] = [operation.show(from), operation.show(to)];
  const refuse = (code: string, message: string, suggestion: string): never => {
    throw new FileToolError({ code, message, suggestion, path });
  };
  if (from === to || (old?.stamp === state.stamp && !isOnOtherDevice(from, to))) {
    refuse("INVALID_PATH", `${source} and ${path} are the same file.`, "Choose another name.");
  }
  if (isWithin(to, from)) {
    refuse("INVALID_PATH", `${source} cannot be moved into itself.`, "Choose a place outside it.");
  }
  if (old?.type === "folder" || (old && state.type === "folder")) {
    refuse(
      "FILE_EXISTS",
      `${path} already exists, and a move never replaces or merges a folder.`,
      "Give the whole new path, including the name that it is to have.",
    );
  }
  if (old && !overwrite) throw existsError(operation, to);
  if (old?.type === "other") throw notAFileError(operation, to, old);
}

function isOnOtherDevice(one: string, other: string): boolean {
  return lstatSync(one).dev !== lstatSync(other).dev;
}

/** The path and all that is below it. Throws unless the sandbox lets each of them be changed. */
async function removableItems(change: Change, path: string, state: FileState): Promise<TreeItem[]> {
  const { operation } = change;
  const root = operation.sandbox.paths.roots.find((candidate) => isWithin(candidate, path));
  if (root) {
    throw new FileToolError({
      code: "INVALID_PATH",
      message: `${operation.show(root)} is a root of the sandbox, so it cannot be moved or deleted.`,
      suggestion: "Name something inside it.",
      path: operation.show(path),
    });
  }
  const items = [{ path, type: state.type }];
  if (state.type === "folder") await listTree(operation, path, items);
  for (const item of items) {
    requirePermitted(operation, item.path, item.type, "write");
    await operation.pace();
  }
  return items;
}

async function planCopyOf(change: Change, path: string, copy: string): Promise<void> {
  const state = change.existing(path);
  if (state.type === "folder") await change.makeFolder(copy, { like: state });
  else if (state.target !== undefined) await change.link(copy, state.target);
  else await change.copy(path, copy, { like: state, modified: lstatSync(path).mtime });
}

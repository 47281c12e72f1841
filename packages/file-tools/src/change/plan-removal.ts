import { accessSync, constants, lstatSync } from "node:fs";
import { dirname, join } from "node:path";
import { FileToolError, fileError } from "@toolrail/validators";
import type { Change } from "./change.ts";
import { existsError, notAFileError } from "./change-errors.ts";
import { type FileState, stateAt } from "./file-state.ts";
import { differOnlyInCase, isSpelt } from "./letter-case.ts";
import { listTree, requirePermitted, type TreeItem } from "./list-tree.ts";
import { refuseMountPoints } from "./mounts.ts";
import { isWithin } from "./path-nesting.ts";

/** One rename takes it all away. History gets an entry for everything that was inside. */
export async function planDelete(change: Change, path: string): Promise<void> {
  const { place, tree, staging } = change;
  const state = change.stat(path);
  if (!state) return;
  refuseMountPoints(place, path, { below: true });
  const items = await removableItems(change, path, state);
  for (const item of items) {
    await place.pace();
    if (item.type === "other") throw notAFileError(place, item.path, item);
    try {
      if (item.type === "folder") accessSync(item.path, constants.W_OK);
    } catch (cause) {
      throw fileError(cause, place.show(item.path));
    }
  }
  const trash = staging.reserve(tree.prepareParent(path));
  tree.steps.push({ kind: "rename", from: path, path: trash, stamp: state.stamp, discards: true });
  for (const item of items.toReversed()) {
    tree.set(item.path, null);
    await place.pace();
  }
}

export async function planMove(
  change: Change,
  from: string,
  to: string,
  overwrite: boolean,
): Promise<void> {
  const { place, tree } = change;
  const state = change.existing(from);
  const isRespelt = differOnlyInCase(from, to) && stateAt(to) !== null && !isSpelt(to);
  if (isRespelt) tree.entries.set(to, { path: to, before: null, after: null });
  const old = change.stat(to);
  refuseMountPoints(place, from);
  requireDestination(change, { from, to, state, old, overwrite });
  const items = await removableItems(change, from, state);
  const movedPath = (path: string): string => to + path.slice(from.length);
  for (const item of items) {
    requirePermitted(place, movedPath(item.path), item.type, "write");
    await place.pace();
  }

  if (change.acrossDevices) {
    for (const item of items) await planTwin(change, item.path, movedPath(item.path));
    await planDelete(change, from);
  } else {
    tree.prepareParent(from);
    tree.prepareParent(to);
    const via = isRespelt
      ? join(dirname(to), `.toolrail-${change.staging.changeId}.moved`)
      : undefined;
    const replaces = old?.stamp;
    tree.steps.push({ kind: "rename", from, path: to, stamp: state.stamp, replaces, via });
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

function requireDestination({ place }: Change, transfer: Transfer): void {
  const { from, to, state, old, overwrite } = transfer;
  const [source, path] = [place.show(from), place.show(to)];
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
  if (old && !overwrite) throw existsError(place, to);
  if (old?.type === "other") throw notAFileError(place, to, old);
}

function isOnOtherDevice(one: string, other: string): boolean {
  return lstatSync(one).dev !== lstatSync(other).dev;
}

/** The path and all that is below it, once the policy has let each of them go. */
async function removableItems(change: Change, path: string, state: FileState): Promise<TreeItem[]> {
  const { place } = change;
  const root = place.sandbox.paths.roots.find((candidate) => isWithin(candidate, path));
  if (root) {
    throw new FileToolError({
      code: "INVALID_PATH",
      message: `${place.show(root)} is a root of the sandbox, so it cannot be moved or deleted.`,
      suggestion: "Name something inside it.",
      path: place.show(path),
    });
  }
  const items = [{ path, type: state.type }];
  if (state.type === "folder") await listTree(place, path, items);
  for (const item of items) {
    requirePermitted(place, item.path, item.type, "write");
    await place.pace();
  }
  return items;
}

async function planTwin(change: Change, path: string, twin: string): Promise<void> {
  const state = change.existing(path);
  if (state.type === "folder") await change.makeFolder(twin, { like: state });
  else if (state.target !== undefined) await change.link(twin, state.target);
  else await change.copy(path, twin, { like: state, modified: lstatSync(path).mtime });
}

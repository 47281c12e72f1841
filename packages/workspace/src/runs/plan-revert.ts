import { dirname } from "node:path";
import { readParts, type Snapshot } from "../diff/snapshot.ts";
import type { Change } from "../plan/change.ts";
import type { NetChange } from "../rewind/net-effect.ts";

/** Plans the steps that make each path what it would be without the run. */
export async function planRevert(change: Change, changes: readonly NetChange[]): Promise<void> {
  const byPath = new Map(changes.map((each) => [each.path, each]));
  const moved = new Set<string>();
  for (const each of changes) {
    const origin = byPath.get(each.movedTo ?? "");
    if (!origin || !canMoveBack(change, each, origin)) continue;
    await change.move(origin.path, each.path);
    moved.add(each.path);
  }
  for (const { path, before, now } of changes) {
    if (now && (!before || isFolder(before) !== isFolder(now))) await change.delete(path);
  }
  for (const each of changes) if (!moved.has(each.path)) await restore(change, each);
}

/** Otherwise it is copied back: as when its text is to change too, or two files were swapped. */
function canMoveBack(change: Change, { path, before, now }: NetChange, origin: NetChange): boolean {
  if (now || origin.before || before !== origin.now || isFolder(before)) return false;
  let folder = dirname(path);
  while (!change.stat(folder)) folder = dirname(folder);
  return change.stat(folder)?.type === "folder";
}

async function restore(change: Change, { path, before, now }: NetChange): Promise<void> {
  if (!before) return;
  const { state, parts = [] } = before;
  if (state.type === "folder") return change.makeFolder(path, { like: state });
  if (state.target !== undefined) return change.link(path, state.target);

  // Cut off in place, so that a program that is writing to a log loses nothing.
  const [first] = parts;
  const isStart =
    parts.length === 1 && first && "file" in first && first.file === path && first.start === 0;
  if (isStart && state.mode === now?.state.mode) return change.truncate(path, state.size);
  async function* content(): AsyncGenerator<Buffer> {
    yield* readParts(change.operation, parts);
  }
  await change.write(path, content(), { like: state, source: state });
}

function isFolder(snapshot: Snapshot | null): boolean {
  return snapshot?.state.type === "folder";
}

import { dirname } from "node:path";
import { isWithin, outermostAbove } from "@toolrail/validators";
import { type FileState, isRenamedFrom, stateAt } from "../disk/file-state.ts";
import type { ChangeRecord, Entry } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { appendToLog } from "../store/path-log.ts";
import { agentRunOf } from "../store/records.ts";
import { appendToRunLog } from "../store/run-log.ts";

/** Adds a change to the logs of its paths and its run. A folder's line stands for all the entries below it. */
export async function logChange(operation: Operation, record: ChangeRecord): Promise<void> {
  const { id, tool, call, undoes, entries } = record;
  const paths = new Set(entries.map((entry) => entry.path));
  const folders = new Set<string>();
  const logged: Entry[] = [];
  for (const entry of entries) {
    const folder = outermostAbove(entry.path, paths);
    if (folder) folders.add(folder);
    // The record was written before an append or a truncation gave the file its new stamp.
    if (!folder || isResize(entry.kind)) logged.push(entry);
    await operation.pace();
  }
  for (const entry of logged) {
    if (entry.after?.type === "file") {
      entry.after = { ...entry.after, stamp: landedStamp(entry, entry.after) };
    }
    const holdsOthers = folders.has(entry.path) || undefined;
    appendToLog(operation.store, { id, tool, call, undoes, holdsOthers, ...entry });
    await operation.pace();
  }
  logInRun(operation, record);
}

function logInRun({ store }: Operation, record: ChangeRecord): void {
  const { id, entries, reverts } = record;
  const run = reverts?.run ?? agentRunOf(record);
  let within = entries[0]?.path;
  if (!run || !within) return;
  for (const { path } of entries) {
    while (!isWithin(path, within) && within !== dirname(within)) within = dirname(within);
  }
  const part = reverts && { after: reverts.after, paths: reverts.paths };
  appendToRunLog(store, { run, id, within, reverts: part });
}

/** The file's stamp now, unless somebody else has written to it as well. */
function landedStamp({ path, kind }: Entry, after: FileState): string {
  const now = stateAt(path);
  if (isResize(kind)) return now?.size === after.size ? now.stamp : "";
  return now && isRenamedFrom(now, after.stamp) ? now.stamp : after.stamp;
}

function isResize(kind: Entry["kind"]): boolean {
  return kind === "append" || kind === "truncate";
}

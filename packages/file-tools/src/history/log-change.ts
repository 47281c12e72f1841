import { type FileState, isRenamedFrom, stateAt } from "../change/file-state.ts";
import { outermostAbove } from "../change/path-nesting.ts";
import type { Workplace } from "../change/workplace.ts";
import { appendToLog } from "./file-log.ts";
import type { ChangeRecord, Entry } from "./format.ts";

/** Adds a change to the logs of its paths. A folder of thousands of files takes one line. */
export async function logChange(place: Workplace, record: ChangeRecord): Promise<void> {
  const { id, tool, call, undoes, entries } = record;
  const paths = new Set(entries.map((entry) => entry.path));
  const folders = new Set<string>();
  const logged: Entry[] = [];
  for (const entry of entries) {
    const folder = outermostAbove(entry.path, paths);
    if (folder) folders.add(folder);
    // The record was written before an append or a truncation gave the file its new stamp.
    if (!folder || isResize(entry.kind)) logged.push(entry);
    await place.pace();
  }
  for (const entry of logged) {
    if (entry.after?.type === "file") {
      entry.after = { ...entry.after, stamp: landedStamp(entry, entry.after) };
    }
    const holdsOthers = folders.has(entry.path) || undefined;
    appendToLog(place.store, { id, tool, call, undoes, holdsOthers, ...entry });
    await place.pace();
  }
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

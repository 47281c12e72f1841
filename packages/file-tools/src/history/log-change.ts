import { stateAt } from "../change/file-state.ts";
import { outermostAbove } from "../change/path-nesting.ts";
import type { Workplace } from "../change/workplace.ts";
import { appendToLog } from "./file-log.ts";
import type { ChangeRecord, Entry } from "./format.ts";

/** Adds a change to the logs of its paths. A folder of thousands of files takes one line. */
export async function logChange(place: Workplace, record: ChangeRecord): Promise<void> {
  const { id, tool, call, undoes, entries } = record;
  const alone = entries.length === 1 || undefined;
  const paths = new Set(entries.map((entry) => entry.path));
  const folders = new Set<string>();
  const logged = entries.filter(({ path, kind }) => {
    const folder = outermostAbove(path, paths);
    if (folder) folders.add(folder);
    // The line of an append or a cut knows more than its entry.
    return !folder || isResize(kind);
  });
  for (const entry of logged) {
    if (entry.after && isResize(entry.kind)) {
      // Only now is the stamp known. Another size means that somebody else wrote as well.
      const now = stateAt(entry.path);
      entry.after = { ...entry.after, stamp: now?.size === entry.after.size ? now.stamp : "" };
    }
    const holdsOthers = folders.has(entry.path) || undefined;
    appendToLog(place.store, { id, tool, call, undoes, alone, holdsOthers, ...entry });
    await place.pace();
  }
}

function isResize(kind: Entry["kind"]): boolean {
  return kind === "append" || kind === "truncate";
}

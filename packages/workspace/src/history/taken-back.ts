import { isWithinAny } from "@toolrail/validators";
import type { Entry, RunLine } from "../store/format.ts";
import type { HistoryReader } from "./history-reader.ts";

/** Tells whether a revert of its run has taken an entry of the change `id` back, and still stands. */
export type RevertTest = (id: string, entry: Entry) => Promise<boolean>;

export async function revertsIn(
  history: HistoryReader,
  log: readonly RunLine[],
): Promise<RevertTest> {
  const reverts: { id: string; after: string; paths?: Set<string>; touched: Set<string> }[] = [];
  for (const { id, reverts: part } of log) {
    const record = part && (await history.record(id));
    if (!record) continue;
    const touched = new Set(record.entries.map(({ path }) => path));
    reverts.push({
      id,
      after: part.after ?? "",
      paths: part.paths && new Set(part.paths),
      touched,
    });
  }
  return async (changeId, entry) => {
    for (const { id, after, paths, touched } of reverts) {
      if (changeId <= after || changeId > id || (paths && !isWithinAny(entry.path, paths)))
        continue;
      // An undo of the revert shows only in the logs of paths that the revert had to touch.
      const [first] = touched;
      const witness =
        [entry.path, entry.partner].find((path) => path && touched.has(path)) ?? first;
      if (!witness || !(await history.of(witness)).undone.has(id)) return true;
    }
    return false;
  };
}

import { stateAt } from "../change/file-state.ts";
import type { Workplace } from "../change/workplace.ts";
import { undoneChanges } from "./file-log.ts";
import { HistoryReader } from "./history-reader.ts";
import type { Store } from "./store.ts";

/**
 * The real path whose history `path` stands for. A write goes through a link and a move acts on
 * the link itself, so it is whichever of the two was changed last.
 */
export function pathWithHistory(place: Workplace, path: string, access: "read" | "write"): string {
  const { sandbox, store } = place;
  // What was deleted may have been a folder. History knows, and each of its entries is judged too.
  const options = { access, kind: "folder" } as const;
  const entry = sandbox.paths.validate(path, { ...options, followLink: false });
  if (stateAt(entry)?.type !== "link" || !sandbox.paths.isSafe(path, options)) return entry;
  const target = sandbox.paths.validate(path, options);
  const [ofEntry = "", ofTarget = ""] = [entry, target].map((real) => latestStanding(store, real));
  return ofEntry > ofTarget ? entry : target;
}

function latestStanding(store: Store, path: string): string | undefined {
  const log = new HistoryReader(store).linesOf(path);
  const undone = undoneChanges(log);
  return log.findLast(({ id, undoes }) => !undoes && !undone.has(id))?.id;
}

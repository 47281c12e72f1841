import { stateAt } from "../disk/file-state.ts";
import type { Operation } from "../store/operation.ts";
import { HistoryReader } from "./history-reader.ts";

/**
 * The real path whose history `path` stands for. A write goes through a link and a move acts on
 * the link itself, so it is whichever of the two was changed last.
 */
export async function pathWithHistory(
  operation: Operation,
  path: string,
  access: "read" | "write",
): Promise<string> {
  const { sandbox } = operation;
  // What was deleted may have been a folder. History knows, and each of its entries is judged too.
  const options = { access, kind: "folder" } as const;
  const history = new HistoryReader(operation);
  // A name that history holds is no slip, and stands for no look-alike.
  const asTyped = sandbox.paths.validate(path, { ...options, followLink: false, exact: true });
  const exact = (await history.of(asTyped)).lines.length > 0;
  const entry = sandbox.paths.validate(path, { ...options, followLink: false, exact });
  if (stateAt(entry)?.type !== "link" || !sandbox.paths.isSafe(path, options)) return entry;
  const target = sandbox.paths.validate(path, options);
  const isEntryLater =
    (await latestStanding(history, entry)) > (await latestStanding(history, target));
  return isEntryLater ? entry : target;
}

async function latestStanding(history: HistoryReader, path: string): Promise<string> {
  const { lines, undone } = await history.of(path);
  return lines.findLast(({ id, undoes }) => !undoes && !undone.has(id))?.id ?? "";
}

import type { Workplace } from "../change/workplace.ts";
import { latestLogLine } from "./file-log.ts";
import { HistoryReader } from "./history-reader.ts";
import { isAsLeft } from "./is-as-left.ts";

/** Whether `call` made the latest change to these paths, and all it touched is as it left it. */
export async function isRepeat(
  place: Workplace,
  paths: readonly string[],
  call: string,
): Promise<boolean> {
  const { store } = place;
  const made = paths.map((path) => latestLogLine(store, path)).find((line) => line?.call === call);
  const history = new HistoryReader(store);
  const record = made && history.record(made.id);
  if (!record) return false;
  for (const { path } of record.entries) {
    const latest = history.linesOf(path).at(-1);
    if (latest?.id !== record.id || !(await isAsLeft(place, latest))) return false;
    await place.pace();
  }
  return true;
}

import { stateAt } from "../disk/file-state.ts";
import type { ChangeRecord } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { latestLogLine } from "../store/path-log.ts";
import { HistoryReader } from "./history-reader.ts";
import { isAsLeft } from "./is-as-left.ts";

/** The latest change to these paths, if `call` made it and all it touched is as it left it. */
export async function findRepeated(
  operation: Operation,
  paths: readonly string[],
  call: string,
): Promise<ChangeRecord | undefined> {
  const { store } = operation;
  const made = paths.map((path) => latestLogLine(store, path)).find((line) => line?.call === call);
  const history = new HistoryReader(operation);
  const record = made && (await history.record(made.id));
  if (!record) return undefined;
  for (const { path } of record.entries) {
    const latest = (await history.of(path)).lines.at(-1);
    if (latest?.id !== record.id || !(await isAsLeft(history, latest))) return undefined;
    if (latest.after?.type === "file" && stateAt(path)?.mode !== latest.after.mode)
      return undefined;
  }
  return record;
}

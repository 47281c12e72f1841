import { ToolError } from "@toolrail/core";
import { HistoryReader } from "../history/history-reader.ts";
import { revertsIn } from "../history/taken-back.ts";
import type { StandingChange } from "../rewind/rewind.ts";
import type { ChangeRecord, LogLine, RunLine, RunName } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { isPermitted, lineOf } from "../undo/find-undoable.ts";
import type { RunLog } from "./find-runs.ts";

export interface RunChange extends StandingChange {
  readonly record: ChangeRecord;
  /** Those of its lines that the sandbox allows, whether they still stand or not. */
  readonly made: readonly LogLine[];
}

export interface RunHistory {
  readonly run: RunName;
  /** Oldest first. */
  readonly changes: readonly RunChange[];
  readonly bypasses: readonly RunLine[];
  /** The ids of the changes that history no longer has. */
  readonly dropped: readonly string[];
  /** How many standing entries are about paths that this sandbox does not allow. */
  readonly hidden: number;
}

/** All that a run did, or what it did after the change `to`. */
export async function readRunHistory(
  operation: Operation,
  log: RunLog,
  to?: string,
): Promise<RunHistory> {
  const own = log.filter(({ reverts }) => !reverts);
  const { run } = own.at(-1) as RunLine;
  if (to !== undefined && !own.some(({ id }) => id === to)) throw foreignChangeError(run, to);
  const later = own.filter(({ id }) => id > (to ?? ""));
  const history = new HistoryReader(operation);
  const records: ChangeRecord[] = [];
  const dropped: string[] = [];
  for (const { id, bypass } of later) {
    const record = bypass ? undefined : await history.record(id);
    if (record) records.push(record);
    else if (!bypass) dropped.push(id);
  }

  const isReverted = await revertsIn(history, log);
  const isUndone = undoneTest(history, records);
  const changes: RunChange[] = [];
  let hidden = 0;
  for (const record of records) {
    const [made, lines]: [LogLine[], LogLine[]] = [[], []];
    for (const entry of record.entries) {
      if (entry.kind === "contents" || entry.kind === "unchanged") continue;
      // Only the log has the stamp that a file got by landing.
      const line = (await history.line(entry.path, record.id)) ?? lineOf(record, entry);
      const stands = !(await isUndone(line)) && !(await isReverted(record.id, line));
      const isAllowed =
        isPermitted(operation, line) &&
        isPermitted(operation, { ...line, path: line.partner ?? line.path });
      if (isAllowed) made.push(line);
      if (stands && isAllowed) lines.push(line);
      else if (stands) hidden++;
    }
    const { policy } = operation.sandbox.paths;
    const parents = record.parents.filter((path) => policy.permits(path, "folder"));
    changes.push({ record, made, lines, parents });
  }
  return { run, changes, bypasses: later.filter(({ bypass }) => bypass), dropped, hidden };
}

/**
 * A change and the run's own undo of it cancel out. But an undo with `force` may have overridden
 * somebody's work, so both count, unless it cut off an append, whose place is then unknown.
 */
function undoneTest(
  history: HistoryReader,
  records: readonly ChangeRecord[],
): (line: LogLine) => Promise<boolean> {
  const ids = new Set(records.map(({ id }) => id));
  const forced = records.filter((record) => record.forced);
  const [undos, undone] = [
    new Set(forced.map(({ id }) => id)),
    new Set(forced.map(({ undoes }) => undoes)),
  ];
  return async ({ id, path, kind, undoes = "" }) => {
    const isResize = kind === "append" || kind === "truncate";
    if (ids.has(undoes) && (isResize || !undos.has(id))) return true;
    return (await history.of(path)).undone.has(id) && (isResize || !undone.has(id));
  };
}

function foreignChangeError({ id }: RunName, to: string): ToolError {
  return new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `${to} is no change of the run ${id}.`,
    suggestion: "Give `to` the id of the last change to keep, from run.show.",
  });
}

import type { ToolContext } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { Workplace } from "../change/workplace.ts";
import type { HistoryArgs, HistoryItem, HistoryResult } from "../write/file-history-tool.ts";
import { backupFile, hasRecord } from "./change-record.ts";
import { changesOfRun, changesTo, isPermitted } from "./find-undoable.ts";
import { type LogLine, timeOf } from "./format.ts";
import { HistoryReader } from "./history-reader.ts";
import { pathWithHistory } from "./path-with-history.ts";

export async function listHistory(
  sandbox: Sandbox,
  { path, maxResults }: HistoryArgs,
  { signal, state }: ToolContext,
): Promise<HistoryResult> {
  const place = new Workplace(sandbox, signal);
  const changes: HistoryItem[] = [];
  const add = (line: LogLine, undone: boolean): void => {
    if (isPermitted(place, line)) changes.push(describe(place, line, undone));
  };
  if (path === undefined) {
    for await (const { lines } of changesOfRun(place, state)) {
      for (const line of lines) {
        if (line.kind !== "contents" && changes.length <= maxResults) add(line, false);
        await place.pace();
      }
      if (changes.length > maxResults) break;
    }
  } else {
    const history = new HistoryReader(place);
    for await (const line of changesTo(history, await pathWithHistory(place, path, "read"))) {
      const { undone } = await history.of(line.path);
      if (hasRecord(place.store, line.id)) add(line, undone.has(line.id));
      if (changes.length > maxResults) break;
    }
  }
  return { changes: changes.slice(0, maxResults), truncated: changes.length > maxResults };
}

function describe(place: Workplace, line: LogLine, undone: boolean): HistoryItem {
  return {
    change: line.id,
    time: new Date(timeOf(line.id)).toISOString(),
    tool: line.tool,
    path: place.show(line.path),
    action: actionOf(line),
    undone,
    backupPath: line.backup && backupFile(place.store, line.backup),
  };
}

function actionOf({ kind, partner, before, after }: LogLine): HistoryItem["action"] {
  if (kind === "contents") return "changed inside";
  if (kind === "append") return "appended";
  if (kind === "truncate") return "shortened";
  if (kind === "unchanged") return "left as it was";
  if (partner) return after ? "moved here" : "moved away";
  if (!after) return "deleted";
  return before ? "replaced" : "created";
}

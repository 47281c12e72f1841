import type { ToolContext } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { HistoryReader } from "../history/history-reader.ts";
import { pathWithHistory } from "../history/path-with-history.ts";
import { isoTimeOf } from "../store/change-id.ts";
import type { LogLine } from "../store/format.ts";
import { Operation } from "../store/operation.ts";
import { backupFile, hasRecord } from "../store/records.ts";
import { changesOfRun, changesTo, isPermitted } from "./find-undoable.ts";

export interface HistoryArgs {
  readonly path?: string | undefined;
  readonly maxResults: number;
}

export interface HistoryItem {
  /** The id that `undo` takes. */
  change: string;
  /** In ISO 8601, UTC. */
  time: string;
  tool: string;
  path: string;
  action:
    | "created"
    | "replaced"
    | "appended"
    | "shortened"
    | "deleted"
    | "moved here"
    | "moved away"
    | "changed inside"
    | "left as it was";
  undone: boolean;
  /** Where the content that it took away is kept. */
  backupPath: string | undefined;
}

export interface HistoryResult {
  /** Newest first. */
  changes: HistoryItem[];
  truncated: boolean;
}

export async function listHistory(
  sandbox: Sandbox,
  { path, maxResults }: HistoryArgs,
  { signal, state }: ToolContext,
): Promise<HistoryResult> {
  const operation = new Operation(sandbox, signal);
  const changes: HistoryItem[] = [];
  const add = (line: LogLine, undone: boolean): void => {
    if (isPermitted(operation, line)) changes.push(describe(operation, line, undone));
  };
  if (path === undefined) {
    for await (const { lines } of changesOfRun(operation, state)) {
      for (const line of lines) {
        if (line.kind !== "contents" && changes.length <= maxResults) add(line, false);
        await operation.pace();
      }
      if (changes.length > maxResults) break;
    }
  } else {
    const history = new HistoryReader(operation);
    for await (const line of changesTo(history, await pathWithHistory(operation, path, "read"))) {
      const { undone } = await history.of(line.path);
      if (hasRecord(operation.store, line.id)) add(line, undone.has(line.id));
      if (changes.length > maxResults) break;
    }
  }
  return { changes: changes.slice(0, maxResults), truncated: changes.length > maxResults };
}

function describe(operation: Operation, line: LogLine, undone: boolean): HistoryItem {
  return {
    change: line.id,
    time: isoTimeOf(line.id),
    tool: line.tool,
    path: operation.show(line.path),
    action: actionOf(line),
    undone,
    backupPath: line.backup && backupFile(operation.store, line.backup),
  };
}

export function actionOf({ kind, partner, before, after }: LogLine): HistoryItem["action"] {
  if (kind === "contents") return "changed inside";
  if (kind === "append") return "appended";
  if (kind === "truncate") return "shortened";
  if (kind === "unchanged") return "left as it was";
  if (partner) return after ? "moved here" : "moved away";
  if (!after) return "deleted";
  return before ? "replaced" : "created";
}

import { type RunState, type ToolContext, ToolError } from "@toolrail/core";
import { outermost, type Sandbox } from "@toolrail/validators";
import { changeFiles } from "../change/change-files.ts";
import { HistoryReader } from "../history/history-reader.ts";
import { pathWithHistory } from "../history/path-with-history.ts";
import { recoverAll } from "../landing/recover.ts";
import { KEPT_DAYS } from "../retention/retention.ts";
import { isCommand } from "../run-state/command-history.ts";
import { Operation } from "../store/operation.ts";
import {
  areAllPermitted,
  changesOfRun,
  latestOfPath,
  type Undoable,
  undoableOf,
} from "./find-undoable.ts";
import { planUndo } from "./plan-undo.ts";

export interface UndoArgs {
  readonly path?: string | undefined;
  readonly change?: string | undefined;
  readonly force?: boolean | undefined;
}

export interface UndoResult {
  changed: true;
  /** The id and tool of the change that was undone. */
  change: string;
  tool: string;
  files: { path: string; action: "restored" | "removed" }[];
  /** With `force`: the files that somebody had changed since, and where that content is kept. */
  overridden: { path: string; backupPath: string | undefined }[];
}

export async function undo(
  sandbox: Sandbox,
  args: UndoArgs,
  context: ToolContext,
): Promise<UndoResult> {
  if (context.state.run?.isShared && !args.path && !args.change) throw sharedRunError();
  const operation = new Operation(sandbox, context.signal);
  await recoverAll(operation);
  // What to lock is known only from history, which may move on until the lock is held.
  for (;;) {
    const path =
      args.path === undefined ? undefined : await pathWithHistory(operation, args.path, "write");
    const find = (): Promise<Undoable> => findTarget(operation, context.state, args, path);
    const { record, lines } = await find();
    const paths = outermost(new Set(lines.map((line) => line.path)));
    const request = { tool: "undo", paths, undoes: record.id, forced: args.force };
    const outcome = await changeFiles(sandbox, context, request, async (change) => {
      const target = await find();
      if (target.record.id !== record.id || target.lines.length > lines.length) return undefined;
      return { lines: target.lines, conflicts: await planUndo(change, target, !!args.force) };
    });
    const undone = outcome.value;
    if (!undone) continue;
    return {
      changed: true,
      change: record.id,
      tool: record.tool,
      files: undone.lines
        .filter((line) => line.kind !== "contents")
        .map((line) => ({
          path: operation.show(line.path),
          action: line.before ? "restored" : "removed",
        })),
      overridden: [...undone.conflicts].map((each) => ({
        path: operation.show(each),
        backupPath: outcome.backupPath(each),
      })),
    };
  }
}

async function findTarget(
  operation: Operation,
  state: RunState,
  args: UndoArgs,
  path: string | undefined,
): Promise<Undoable> {
  let found: Undoable | undefined;
  if (args.change) found = await undoableOf(new HistoryReader(operation), args.change, path);
  else if (path) found = await latestOfPath(operation, path);
  else found = (await changesOfRun(operation, state).next()).value;
  if (found && (await areAllPermitted(operation, found.lines))) return found;

  const run = isCommand(state) ? "No command here" : "No call of this run";
  let message = `${run} has made a change that is left to undo, or history has dropped its latest.`;
  if (args.change) message = `Nothing of change ${args.change} is left to undo.`;
  else if (path) message = `No change to ${operation.show(path)} is left to undo.`;
  throw new ToolError({
    code: "NOTHING_TO_UNDO",
    message: found ? "That change reaches beyond what this sandbox allows." : message,
    suggestion: `See file_history for a \`path\`. It has what Toolrail changed in the last ${KEPT_DAYS} days.`,
  });
}

function sharedRunError(): ToolError {
  return new ToolError({
    code: "INVALID_ARGUMENTS",
    message:
      "Other conversations may share this connection, so its latest change may not be yours.",
    suggestion: "Give the `path` to undo, or a `change` from file_history.",
  });
}

import { type RunState, type ToolContext, ToolError } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { changeFiles } from "../change/change-files.ts";
import { outermostAbove } from "../change/path-nesting.ts";
import { recoverAll } from "../change/recover.ts";
import { Workplace } from "../change/workplace.ts";
import type { UndoArgs, UndoResult } from "../write/undo-tool.ts";
import { runChanges } from "./command-history.ts";
import {
  areAllPermitted,
  changesOfRun,
  latestOfPath,
  type Undoable,
  undoableOf,
} from "./find-undoable.ts";
import { HistoryReader } from "./history-reader.ts";
import { pathWithHistory } from "./path-with-history.ts";
import { planUndo } from "./plan-undo.ts";
import { KEPT_DAYS } from "./retention.ts";

export async function undo(
  sandbox: Sandbox,
  args: UndoArgs,
  context: ToolContext,
): Promise<UndoResult> {
  const place = new Workplace(sandbox, context.signal);
  await recoverAll(place);
  // What to lock is known only from history, which may move on until the lock is held.
  for (;;) {
    const path =
      args.path === undefined ? undefined : await pathWithHistory(place, args.path, "write");
    const find = (): Promise<Undoable> => findTarget(place, context.state, args, path);
    const { record, lines } = await find();
    const paths = new Set(lines.map((line) => line.path));
    const outermost = [...paths].filter((each) => !outermostAbove(each, paths));
    let undone: { lines: Undoable["lines"]; conflicts: Set<string> } | undefined;

    const request = {
      tool: "undo",
      paths: outermost,
      undoes: record.id,
      backupIfRoom: !args.force,
    };
    const outcome = await changeFiles(sandbox, context, request, async (change) => {
      const target = await find();
      if (target.record.id !== record.id || target.lines.length > lines.length) return;
      undone = { lines: target.lines, conflicts: await planUndo(change, target, !!args.force) };
    });
    if (!undone) continue;
    return {
      changed: true,
      change: record.id,
      tool: record.tool,
      files: undone.lines
        .filter((line) => line.kind !== "contents")
        .map((line) => ({
          path: place.show(line.path),
          action: line.before ? "restored" : "removed",
        })),
      overridden: [...undone.conflicts].map((each) => ({
        path: place.show(each),
        backupPath: outcome.backupPath(each),
      })),
    };
  }
}

async function findTarget(
  place: Workplace,
  state: RunState,
  args: UndoArgs,
  path: string | undefined,
): Promise<Undoable> {
  let found: Undoable | undefined;
  if (args.change) found = await undoableOf(new HistoryReader(place), args.change, path);
  else if (path) found = await latestOfPath(place, path);
  else found = (await changesOfRun(place, state).next()).value;
  if (found && (await areAllPermitted(place, found.lines))) return found;

  const run = state.get(runChanges).isCommand ? "No command here" : "No call of this run";
  let message = `${run} has made a change that is left to undo, or history has dropped its latest.`;
  if (args.change) message = `Nothing of change ${args.change} is left to undo.`;
  else if (path) message = `No change to ${place.show(path)} is left to undo.`;
  throw new ToolError({
    code: "NOTHING_TO_UNDO",
    message: found ? "That change reaches beyond what this sandbox allows." : message,
    suggestion: `See file_history for a \`path\`. It has what Toolrail changed in the last ${KEPT_DAYS} days.`,
  });
}

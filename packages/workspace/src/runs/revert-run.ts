import { RunState, ToolError } from "@toolrail/core";
import { isWithinAny, outermost, type Sandbox } from "@toolrail/validators";
import { changeFiles } from "../change/change-files.ts";
import { type NetEffect, netEffect } from "../rewind/net-effect.ts";
import { markAsCommand } from "../run-state/command-history.ts";
import { readRunLog, runFileName } from "../store/run-log.ts";
import { findRun } from "./find-runs.ts";
import { begin, PART, realPathsOf } from "./options.ts";
import { planRevert } from "./plan-revert.ts";
import { type RunHistory, readRunHistory } from "./run-history.ts";
import type { RevertOptions, RevertResult } from "./runs.ts";
import { describeConflicts, describeGaps, irreversibleCalls } from "./wording.ts";

const MAX_CONFLICTS_NAMED = 50;

export async function revertRun(
  sandbox: Sandbox,
  given?: string | RevertOptions,
): Promise<RevertResult> {
  const types = { ...PART, dryRun: "boolean", force: "boolean" } as const;
  const { operation, options } = await begin(sandbox, "revert", given, types);
  const { to, dryRun, force, signal } = options;
  let history = await readRunHistory(operation, await findRun(operation, options), to);
  const only = realPathsOf(sandbox, options, history);
  const { run } = history;
  // The owner's own act, which `file.undo` takes back like any command.
  const state = new RunState();
  markAsCommand(state);

  // What to lock is known only from history, which may move on until the lock is held.
  for (;;) {
    const locked = new Set(pathsOf(history));
    let effect: NetEffect | undefined;
    let conflicts: string[] = [];
    const request = {
      tool: "run.revert",
      paths: outermost(locked),
      reverts: () => ({ run, after: to, paths: effect?.paths }),
      dryRun,
    };
    const outcome = await changeFiles(sandbox, { state, signal }, request, async (change) => {
      history = await readRunHistory(operation, readRunLog(operation.store, runFileName(run)), to);
      if (!pathsOf(history).every((path) => isWithinAny(path, locked))) return;
      effect = await netEffect(operation, change.tree, history.changes, only);
      const gaps = describeGaps(only ? { ...history, hidden: 0 } : history);
      conflicts = [...gaps, ...describeConflicts(operation, effect.conflicts)];
      if (!force && conflicts.length > 0) throw refusal(run.id, conflicts, gaps.length > 0);
      await planRevert(change, effect.changes);
    });
    if (!effect) continue;
    return {
      run: run.id,
      changed: outcome.id !== undefined,
      change: outcome.id,
      files: effect.changes
        .filter(({ before, now }) => before ?? now)
        .map(({ path, before }) => ({
          path: operation.show(path),
          action: before ? "restored" : "removed",
        })),
      conflicts,
      irreversible: irreversibleCalls(history),
    };
  }
}

function pathsOf({ changes }: RunHistory): string[] {
  return changes.flatMap(({ lines, parents }) => [...lines.map(({ path }) => path), ...parents]);
}

function refusal(run: string, conflicts: readonly string[], hasGaps: boolean): ToolError {
  const more = conflicts.length - MAX_CONFLICTS_NAMED;
  const named =
    more > 1 ? [...conflicts.slice(0, MAX_CONFLICTS_NAMED), `and ${more} more`] : conflicts;
  return new ToolError({
    code: hasGaps ? "NOT_UNDOABLE" : "UNDO_CONFLICT",
    message: `The run ${run} cannot be reverted as a whole, so nothing was changed:\n  ${named.join("\n  ")}`,
    suggestion: hasGaps
      ? "Allow what the agent was allowed, or narrow it with `to` or `path`. `force` reverts what it can."
      : "Sort those out by hand, or name the other files with `path`. `force` overrides the later work there, and `undo` brings that back.",
  });
}

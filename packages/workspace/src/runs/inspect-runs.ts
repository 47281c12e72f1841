import type { Sandbox } from "@toolrail/validators";
import { formatStat, totalOf } from "../diff/format-stat.ts";
import { gitDiff } from "../diff/git-diff.ts";
import { PlannedTree } from "../plan/planned-tree.ts";
import { netEffect, toFileChanges } from "../rewind/net-effect.ts";
import { isoTimeOf } from "../store/change-id.ts";
import type { Operation } from "../store/operation.ts";
import { actionOf } from "../undo/list-history.ts";
import { findRun, findRuns } from "./find-runs.ts";
import { begin, PART, QUERY, realPathsOf } from "./options.ts";
import { diffFolder } from "./project.ts";
import { type RunHistory, readRunHistory } from "./run-history.ts";
import type {
  DiffOptions,
  ListOptions,
  RunDetails,
  RunList,
  RunQuery,
  RunSummary,
} from "./runs.ts";
import { describeConflicts, describeGaps, irreversibleCalls } from "./wording.ts";

const DEFAULT_LIMIT = 20;

export async function listRuns(sandbox: Sandbox, given: ListOptions = {}): Promise<RunList> {
  const types = { scope: "string", signal: "signal", limit: "limit" } as const;
  const { operation, options } = await begin(sandbox, "list", given, types);
  const { limit = DEFAULT_LIMIT } = options;
  const logs = await findRuns(operation, options, limit + 1);
  const runs: RunSummary[] = [];
  for (const log of logs.slice(0, limit)) {
    runs.push(await summarize(operation, await readRunHistory(operation, log)));
  }
  return { runs, truncated: logs.length > limit };
}

export async function showRun(sandbox: Sandbox, given?: string | RunQuery): Promise<RunDetails> {
  const { operation, options } = await begin(sandbox, "show", given, QUERY);
  const history = await readRunHistory(operation, await findRun(operation, options));
  const changes = history.changes.map(({ record: { id, tool, callId }, made, lines }) => {
    const standing = new Set(lines);
    const files = made.map((line) => ({
      path: operation.show(line.path),
      action: actionOf(line),
      undone: !standing.has(line),
    }));
    return { change: id, time: isoTimeOf(id), tool, callId, files };
  });
  return {
    ...(await summarize(operation, history)),
    changes: changes.filter(({ files }) => files.length > 0),
    irreversible: irreversibleCalls(history),
  };
}

export async function diffRun(sandbox: Sandbox, given?: string | DiffOptions): Promise<string> {
  const { operation, options } = await begin(sandbox, "diff", given, { ...PART, stat: "boolean" });
  const history = await readRunHistory(operation, await findRun(operation, options), options.to);
  const only = realPathsOf(sandbox, options, history);
  const effect = await netEffect(operation, new PlannedTree(operation), history.changes, only);
  const { text, files } = await gitDiff(operation, toFileChanges(effect), diffFolder(sandbox), {
    exact: !options.stat,
  });
  const tools = new Set(irreversibleCalls(history).map(({ tool }) => tool));
  const notes = [
    ...describeConflicts(operation, effect.conflicts).map((text) => `Conflict: ${text}.`),
    ...describeGaps(history).map((text) => `Not the whole run: ${text}.`),
    ...(tools.size > 0 ? [`Not shown: the work of ${[...tools].join(", ")}.`] : []),
  ];
  const comments = notes.map((note) => `# ${note.replaceAll("\n", "\\n")}\n`).join("");
  return comments + (options.stat ? formatStat(files) : text);
}

async function summarize(operation: Operation, history: RunHistory): Promise<RunSummary> {
  const { run, changes, bypasses, dropped } = history;
  const effect = await netEffect(operation, new PlannedTree(operation), changes);
  const { files } = await gitDiff(
    operation,
    toFileChanges(effect),
    operation.sandbox.paths.baseDir,
  );
  const ids = [
    ...dropped,
    ...changes.map(({ record }) => record.id),
    ...bypasses.map(({ id }) => id),
  ].sort();
  return {
    id: run.id,
    scope: run.scope,
    client: run.client,
    startedAt: isoTimeOf(ids[0] as string),
    endedAt: isoTimeOf(ids.at(-1) as string),
    files: files.length,
    ...totalOf(files),
    reverted: changes.length > 0 && changes.every(({ lines }) => lines.length === 0),
  };
}

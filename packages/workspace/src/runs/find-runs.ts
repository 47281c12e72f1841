import { statSync } from "node:fs";
import { ToolError } from "@toolrail/core";
import { isWithin } from "@toolrail/validators";
import { KEPT_DAYS } from "../retention/retention.ts";
import { timeOf } from "../store/change-id.ts";
import type { RunLine } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { readRecord } from "../store/records.ts";
import { readRunLog, runFilePrefix } from "../store/run-log.ts";
import { projectFolders } from "./project.ts";
import type { RunQuery } from "./runs.ts";

/** A file's time comes from a coarser clock than a change's. */
const CLOCK_MARGIN_MS = 2000;

export type RunLog = readonly RunLine[];

/** The logs of the agents' runs that changed this project, the one that last did so first. */
export async function findRuns(
  operation: Operation,
  { run, scope }: RunQuery,
  limit: number,
): Promise<RunLog[]> {
  const { store } = operation;
  const prefix = run === undefined ? "" : runFilePrefix(run);
  const files: { name: string; writtenMs: number }[] = [];
  for (const name of await store.list(store.runs)) {
    const stats =
      name.startsWith(prefix) && statSync(`${store.runs}/${name}`, { throwIfNoEntry: false });
    if (stats) files.push({ name, writtenMs: stats.mtimeMs });
    await operation.pace();
  }
  const folders = projectFolders(operation.sandbox);
  const found: { log: RunLog; latest: string }[] = [];
  for (const { name, writtenMs } of files.sort((left, right) => right.writtenMs - left.writtenMs)) {
    const last = found[limit - 1];
    if (last && writtenMs + CLOCK_MARGIN_MS < timeOf(last.latest)) break;
    const log = readRunLog(store, name);
    const isInScope = scope === undefined || log[0]?.run.scope === scope;
    const latest = isInScope && (await latestIn(operation, log, folders));
    if (latest) found.push({ log, latest });
    if (latest) found.sort((left, right) => (left.latest < right.latest ? 1 : -1));
    await operation.pace();
  }
  return found.slice(0, limit).map(({ log }) => log);
}

export async function findRun(operation: Operation, query: RunQuery): Promise<RunLog> {
  const [log, other] = await findRuns(operation, query, query.run === undefined ? 1 : 2);
  if (log && !other) return log;
  if (log && other) {
    const scopes = [log, other].map(([line]) => JSON.stringify(line?.run.scope ?? null));
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `Runs of several scopes have the id ${query.run}, such as ${scopes.join(" and ")}.`,
      suggestion: "Give the `scope`.",
    });
  }
  const subject = query.run === undefined ? "No agent's run" : `No run with the id ${query.run}`;
  throw new ToolError({
    code: "RUN_NOT_FOUND",
    message: `${subject} has changed this project in the last ${KEPT_DAYS} days.`,
    suggestion: "See run.list for the ids. Use the folder and the `stateDir` that the agent had.",
  });
}

/** The id of the run's latest line about something in `folders`. */
async function latestIn(
  operation: Operation,
  log: RunLog,
  folders: readonly string[],
): Promise<string | undefined> {
  const isHere = (path: string): boolean => folders.some((folder) => isWithin(path, folder));
  for (const { id, within, reverts, bypass } of log.toReversed()) {
    if (!within || reverts) continue;
    if (isHere(within)) return id;
    if (!folders.some((folder) => isWithin(folder, within))) continue;
    if (bypass || (await readRecord(operation, id))?.entries.some(({ path }) => isHere(path)))
      return id;
  }
  return undefined;
}

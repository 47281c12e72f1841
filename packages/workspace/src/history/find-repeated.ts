import { promises as disk } from "node:fs";
import { contentHash } from "../disk/content-hash.ts";
import { stateAt } from "../disk/file-state.ts";
import { timeOf } from "../store/change-id.ts";
import type { ChangeRecord, LogLine } from "../store/format.ts";
import type { Operation } from "../store/operation.ts";
import { latestLogLine, readLog } from "../store/path-log.ts";
import { backupFile } from "../store/records.ts";
import { HistoryReader } from "./history-reader.ts";
import { isAsLeft } from "./is-as-left.ts";

/** Once other changes have followed a call, it counts as sent again only for so long. */
const RESEND_MS = 60 * 60 * 1000;
/** About a hundred changes. Reading further back would slow every insertion. */
const RESEND_LOG_BYTES = 64 * 1024;

export interface CallIdentity {
  readonly tool: string;
  readonly paths: readonly string[];
  readonly named?: readonly string[] | undefined;
  readonly repeatKey?: unknown;
}

/** What history knows a call by. */
export function callHash({ tool, paths, named = paths, repeatKey }: CallIdentity): string {
  return contentHash(JSON.stringify([tool, named, repeatKey]));
}

/** The latest change to these paths, if `call` made it and all of them are as it left them. */
export async function findRepeated(
  operation: Operation,
  paths: readonly string[],
  call: string,
): Promise<ChangeRecord | undefined> {
  const { store } = operation;
  const made = paths[0] === undefined ? undefined : latestLogLine(store, paths[0]);
  const history = new HistoryReader(operation);
  const record = made?.call === call ? await history.record(made.id) : undefined;
  if (!record) return undefined;
  // History cannot vouch for a path that the change only read, such as the source of a copy.
  for (const path of new Set([...paths, ...record.entries.map((entry) => entry.path)])) {
    const latest = (await history.of(path)).lines.at(-1);
    if (latest?.id !== record.id || !(await isAsLeft(history, latest))) return undefined;
    if (latest.after?.type === "file" && stateAt(path)?.mode !== latest.after.mode)
      return undefined;
  }
  return record;
}

/**
 * Whether `call` has changed `path`, and its effect on the content is still there. Where that has
 * changed since, `isKept` judges by the bytes before the call, after it, and now, which `read` gives.
 */
export async function effectStands(
  operation: Operation,
  path: string,
  call: string,
  read: () => Buffer,
  isKept: (before: Buffer, after: Buffer, now: Buffer) => Promise<boolean>,
): Promise<boolean> {
  const found = findInLog(operation, path, call);
  if (!found) return false;
  const { line, later } = found;
  const { before, after } = line;
  const now = stateAt(path);
  if (await isAsLeft(new HistoryReader(operation), line)) return true;
  if (!after?.hash || now?.type !== "file" || now.size > operation.sandbox.maxReadBytes)
    return false;

  // What the call left is what the next change backed up, less what was appended in between.
  const next = later.find(({ backup }) => backup);
  const present = read();
  const left = (next ? await readBackup(operation, next) : present)?.subarray(0, after.size);
  const old = before ? await readBackup(operation, line) : Buffer.alloc(0);
  if (!old || !left || contentHash(left) !== after.hash) return false;
  return isKept(old, left, present);
}

/** What became of a file that `call` has changed before, for a caller that judges its effect itself. */
export async function findEarlierCall(
  operation: Operation,
  path: string,
  call: string,
): Promise<{ isAsLeft: boolean; backup: { path: string; bytes: Buffer } | undefined } | undefined> {
  const line = findInLog(operation, path, call)?.line;
  if (!line) return undefined;
  if (await isAsLeft(new HistoryReader(operation), line))
    return { isAsLeft: true, backup: undefined };
  const bytes = await readBackup(operation, line);
  const backup = bytes && { path: backupFile(operation.store, line.backup as string), bytes };
  return { isAsLeft: false, backup };
}

function findInLog(
  { store }: Operation,
  path: string,
  call: string,
): { line: LogLine; later: LogLine[] } | undefined {
  const log = readLog(store, path, RESEND_LOG_BYTES);
  const index = log.findLastIndex((line) => line.call === call);
  const line = log[index];
  const later = log.slice(index + 1);
  if (!line || (later.length > 0 && Date.now() - timeOf(line.id) > RESEND_MS)) return undefined;
  return { line, later };
}

/** Nothing, if it was never made, has expired, or is too large to hold. */
async function readBackup(
  { sandbox, store }: Operation,
  { backup, before }: LogLine,
): Promise<Buffer | undefined> {
  if (!backup || !before || before.size > sandbox.maxReadBytes) return undefined;
  return disk.readFile(backupFile(store, backup)).catch(() => undefined);
}

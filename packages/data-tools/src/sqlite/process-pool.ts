import { importOptional } from "@toolrail/core";
import { sqliteError } from "./errors.ts";
import { SqliteProcess } from "./sqlite-process.ts";

const MAX_PROCESSES = 4;
const IDLE_MS = 60_000;

const idle: { worker: SqliteProcess; retirement: NodeJS.Timeout }[] = [];
const waiting = new Set<() => void>();
let inUse = 0;

/** Lends `use` a worker. One that is alive afterwards is kept for the next call. */
export async function withWorker<Result>(
  signal: AbortSignal,
  use: (worker: SqliteProcess) => Promise<Result>,
): Promise<Result> {
  if (inUse < MAX_PROCESSES) inUse++;
  else await takeOverPlace(signal);
  let worker: SqliteProcess | undefined;
  try {
    worker = takeIdle() ?? (await importOptional("better-sqlite3", start));
    return await use(worker);
  } finally {
    if (worker?.isAlive) keep(worker);
    const [next] = waiting;
    if (next) next();
    else inUse--;
  }
}

function takeOverPlace(signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const enter = (): void => {
      waiting.delete(enter);
      signal.removeEventListener("abort", giveUp);
      resolve();
    };
    const giveUp = (): void => {
      waiting.delete(enter);
      reject(signal.reason);
    };
    waiting.add(enter);
    signal.addEventListener("abort", giveUp);
  });
}

function takeIdle(): SqliteProcess | undefined {
  for (let entry = idle.pop(); entry; entry = idle.pop()) {
    clearTimeout(entry.retirement);
    if (!entry.worker.isAlive) continue;
    entry.worker.inUse = true;
    return entry.worker;
  }
  return undefined;
}

function keep(worker: SqliteProcess): void {
  worker.inUse = false;
  idle.push({ worker, retirement: setTimeout(() => worker.kill(), IDLE_MS).unref() });
}

async function start(): Promise<SqliteProcess> {
  const worker = new SqliteProcess();
  const greeting = await worker.receive();
  if (!("failure" in greeting)) return worker;
  await worker.kill();
  const { failure } = greeting;
  throw failure.code?.endsWith("MODULE_NOT_FOUND") ? failure : sqliteError(failure, "");
}

import { importOptional, Semaphore } from "@toolrail/core";
import { sqliteError } from "./errors.ts";
import { SqliteProcess } from "./sqlite-process.ts";

const MAX_PROCESSES = 4;
const IDLE_MS = 60_000;

const idle: { worker: SqliteProcess; retirement: NodeJS.Timeout }[] = [];
const places = new Semaphore(MAX_PROCESSES);

/** Lends `use` a worker. One that is alive afterwards is kept for the next call. */
export function withWorker<Result>(
  signal: AbortSignal,
  use: (worker: SqliteProcess) => Promise<Result>,
): Promise<Result> {
  return places.run(async () => {
    const worker = takeIdle() ?? (await importOptional("better-sqlite3", start));
    try {
      return await use(worker);
    } finally {
      if (worker.isAlive) keep(worker);
    }
  }, signal);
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
  throw sqliteError(greeting.failure, "");
}

import { importOptional, Semaphore } from "@toolrail/core";
import { sqliteError } from "./errors.ts";
import { SqliteProcess } from "./sqlite-process.ts";

const MAX_PROCESSES = 4;
const IDLE_MS = 60_000;
/** Long enough for a person to ask the next question. */
const IDLE_WITH_TABLES_MS = 300_000;
const MAX_KEYS_REMEMBERED = 200;

const idle = new Map<SqliteProcess, NodeJS.Timeout>();
/** The tables that each worker was last asked for, and so probably keeps. */
const keysOf = new WeakMap<SqliteProcess, string[]>();
const places = new Semaphore(MAX_PROCESSES);

/**
 * Lends `use` a worker, if possible one that keeps the tables with these `keys`. One that is alive
 * afterwards is kept for the next call.
 */
export function withWorker<Result>(
  signal: AbortSignal,
  keys: readonly string[],
  use: (worker: SqliteProcess) => Promise<Result>,
): Promise<Result> {
  return places.run(async () => {
    const worker = takeIdle(keys) ?? (await importOptional("better-sqlite3", start));
    try {
      return await use(worker);
    } finally {
      if (worker.isAlive) keep(worker, keys);
    }
  }, signal);
}

function takeIdle(keys: readonly string[]): SqliteProcess | undefined {
  const hasTables = (worker: SqliteProcess): boolean =>
    keys.some((key) => keysOf.get(worker)?.includes(key));
  const alive = [...idle.keys()].filter(({ isAlive }) => isAlive).reverse();
  const worker = alive.find(hasTables) ?? alive[0];
  if (!worker) return undefined;
  clearTimeout(idle.get(worker));
  idle.delete(worker);
  worker.inUse = true;
  return worker;
}

function keep(worker: SqliteProcess, keys: readonly string[]): void {
  if (keys.length > 0) {
    const newestFirst = new Set([...keys, ...(keysOf.get(worker) ?? [])]);
    keysOf.set(worker, [...newestFirst].slice(0, MAX_KEYS_REMEMBERED));
  }
  const retire = (): void => {
    idle.delete(worker);
    worker.kill();
  };
  worker.inUse = false;
  idle.set(worker, setTimeout(retire, keysOf.has(worker) ? IDLE_WITH_TABLES_MS : IDLE_MS).unref());
}

async function start(): Promise<SqliteProcess> {
  const worker = new SqliteProcess();
  const greeting = await worker.receive();
  if (!("failure" in greeting)) return worker;
  await worker.kill();
  throw sqliteError(greeting.failure, "");
}

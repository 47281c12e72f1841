import { type DatabaseFile, hasSideFiles } from "./database-file.ts";
import { sqliteError, unknownOutcome } from "./errors.ts";
import type { Batch, Counts, ExecuteJob, QueryJob } from "./jobs.ts";
import { withWorker } from "./process-pool.ts";
import { SqliteProcess } from "./sqlite-process.ts";

/** Hands over each batch of a query's rows. The worker waits when `take` falls behind. */
export function runQuery(
  job: QueryJob,
  file: DatabaseFile,
  signal: AbortSignal,
  take: (batch: Batch) => void | Promise<void>,
): Promise<void> {
  return runJob(job, file, signal, async (session) => {
    let batch = await session.receive<Batch>();
    // Staying one request ahead lets both processes work at once.
    if (!session.isOver) session.next();
    while (!session.isOver) {
      session.next();
      await take(batch);
      batch = await session.receive<Batch>();
    }
    await take(batch);
  });
}

/** Either the transaction is committed and this resolves, or it is not and this rejects. */
export function runTransaction(
  job: ExecuteJob,
  file: DatabaseFile,
  signal: AbortSignal,
  take: (batch: Batch) => void,
): Promise<Counts> {
  return runJob(job, file, signal, async (session) => {
    let reply = await session.receive<Batch | Counts>();
    while ("cells" in reply) {
      session.next();
      take(reply);
      reply = await session.receive<Batch | Counts>();
    }
    await session.commit();
    return reply;
  });
}

function runJob<Result>(
  job: QueryJob | ExecuteJob,
  file: DatabaseFile,
  signal: AbortSignal,
  converse: (session: Session) => Promise<Result>,
): Promise<Result> {
  return withWorker(signal, async (worker) => {
    signal.throwIfAborted();
    const session = new Session(worker, file, signal);
    try {
      worker.send(job);
      return await converse(session);
    } finally {
      const wasKilled = await session.close();
      if (wasKilled && hasSideFiles(file)) await cleanUpAfter(job);
    }
  });
}

/** One job on one worker, which an abort kills at any time before the commit. */
class Session {
  /** The worker has finished the job, well or badly. */
  isOver = false;
  #isCommitting = false;
  readonly #kill = (): void => {
    if (!this.isOver && !this.#isCommitting) this.worker.kill();
  };

  constructor(
    private readonly worker: SqliteProcess,
    private readonly file: DatabaseFile,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", this.#kill);
  }

  next(): void {
    this.worker.send("next");
  }

  async receive<Value>(): Promise<Value> {
    const reply = await this.worker.receive();
    this.isOver = "failure" in reply || reply.done;
    if (!this.#isCommitting) this.signal.throwIfAborted();
    if (!("failure" in reply)) return reply.value as Value;
    const diedInCommit = this.#isCommitting && !this.worker.isAlive;
    throw (diedInCommit ? unknownOutcome : sqliteError)(reply.failure, this.file.shownPath);
  }

  commit(): Promise<void> {
    this.signal.throwIfAborted();
    this.#isCommitting = true;
    this.next();
    return this.receive();
  }

  /** Gives whether the worker had to go before it could close the database. */
  async close(): Promise<boolean> {
    this.signal.removeEventListener("abort", this.#kill);
    if (this.isOver && this.worker.isAlive) return false;
    await this.worker.kill();
    return true;
  }
}

/** Should this fail, SQLite does the same when the database is next opened. */
async function cleanUpAfter({ kind, path }: QueryJob | ExecuteJob): Promise<void> {
  const worker = new SqliteProcess();
  if (!("failure" in (await worker.receive()))) {
    worker.send({ kind: "clean-up", path, after: kind });
    await worker.receive();
  }
  await worker.kill();
}

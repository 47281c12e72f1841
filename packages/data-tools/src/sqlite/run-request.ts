import { type DatabaseFile, hasSideFiles } from "./database-file.ts";
import { sqliteError, unknownOutcome } from "./errors.ts";
import { withWorker } from "./process-pool.ts";
import type {
  Counts,
  ExecuteRequest,
  FileQueryRequest,
  ParentMessage,
  QueryRequest,
  RowBatch,
} from "./protocol/messages.ts";
import { SqliteProcess } from "./sqlite-process.ts";

export type Take = (batch: RowBatch) => void | Promise<void>;

/** Hands over each batch of a query's rows. The worker waits when `take` falls behind. */
export function runQuery(
  request: QueryRequest,
  file: DatabaseFile,
  signal: AbortSignal,
  take: Take,
): Promise<void> {
  return runRequest(request, file, signal, (running) => readBatches(running, take));
}

/** Like `runQuery`, once `supplyTables` has answered the worker on each table. */
export function runFileQuery(
  request: FileQueryRequest,
  signal: AbortSignal,
  supplyTables: (running: RunningRequest) => Promise<void>,
  take: Take,
): Promise<void> {
  const keys = request.tables.map(({ key }) => key);
  return withWorker(signal, keys, async (worker) => {
    signal.throwIfAborted();
    const running = new RunningRequest(worker, "", signal);
    try {
      running.send(request);
      await supplyTables(running);
      await readBatches(running, take);
    } finally {
      await running.close();
    }
  });
}

async function readBatches(running: RunningRequest, take: Take): Promise<void> {
  let batch = await running.receive<RowBatch>();
  // Staying one request ahead lets both processes work at once.
  if (!running.isOver) running.next();
  while (!running.isOver) {
    running.next();
    await take(batch);
    batch = await running.receive<RowBatch>();
  }
  await take(batch);
}

/** Either the transaction is committed and this resolves, or it is not and this rejects. */
export function runTransaction(
  request: ExecuteRequest,
  file: DatabaseFile,
  signal: AbortSignal,
  take: (batch: RowBatch) => void,
): Promise<Counts> {
  return runRequest(request, file, signal, async (running) => {
    let reply = await running.receive<RowBatch | Counts>();
    while ("cells" in reply) {
      running.next();
      take(reply);
      reply = await running.receive<RowBatch | Counts>();
    }
    await running.commit();
    return reply;
  });
}

function runRequest<Result>(
  request: QueryRequest | ExecuteRequest,
  file: DatabaseFile,
  signal: AbortSignal,
  readReplies: (running: RunningRequest) => Promise<Result>,
): Promise<Result> {
  return withWorker(signal, [], async (worker) => {
    signal.throwIfAborted();
    const running = new RunningRequest(worker, file.shownPath, signal);
    try {
      running.send(request);
      return await readReplies(running);
    } finally {
      const wasKilled = await running.close();
      if (wasKilled && hasSideFiles(file)) await cleanUpAfter(request);
    }
  });
}

/** One request on one worker, which an abort kills at any time before the commit. */
export class RunningRequest {
  /** The worker has finished the request, well or badly. */
  isOver = false;
  #isCommitting = false;
  readonly #kill = (): void => {
    if (!this.isOver && !this.#isCommitting) this.worker.kill();
  };

  constructor(
    private readonly worker: SqliteProcess,
    private readonly shownPath: string,
    private readonly signal: AbortSignal,
  ) {
    signal.addEventListener("abort", this.#kill);
  }

  send(message: ParentMessage): void {
    this.worker.send(message);
  }

  next(): void {
    this.send("next");
  }

  async receive<Value>(): Promise<Value> {
    const reply = await this.worker.receive();
    this.isOver = "failure" in reply || reply.done;
    if (!this.#isCommitting) this.signal.throwIfAborted();
    if (!("failure" in reply)) return reply.value as Value;
    const diedInCommit = this.#isCommitting && !this.worker.isAlive;
    throw (diedInCommit ? unknownOutcome : sqliteError)(reply.failure, this.shownPath);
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
async function cleanUpAfter({ kind, path }: QueryRequest | ExecuteRequest): Promise<void> {
  const worker = new SqliteProcess();
  if (!("failure" in (await worker.receive()))) {
    worker.send({ kind: "clean-up", path, after: kind });
    await worker.receive();
  }
  await worker.kill();
}

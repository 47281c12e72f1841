import type { Batch, QueryJob } from "../jobs.ts";
import type { Databases } from "./databases.ts";
import { readPage } from "./read-page.ts";
import { WorkerError } from "./worker-error.ts";

export function* query(job: QueryJob, databases: Databases): Generator<Batch, Batch> {
  const { path, statement, page, mayRecover } = job;
  const database = databases.openForReading(path, mayRecover);
  try {
    const prepared = database.prepare(statement.sql);
    // SQLite counts `PRAGMA journal_mode` and the plan of a write as writes. The file is safe anyway.
    const onlyReads = prepared.readonly || ["PRAGMA", "EXPLAIN"].includes(statement.keyword);
    if (!onlyReads || !prepared.reader) throw new WorkerError("NOT_A_QUERY");
    return yield* readPage(prepared, statement, page);
  } finally {
    database.close();
    databases.removeEmptyLog(path);
  }
}

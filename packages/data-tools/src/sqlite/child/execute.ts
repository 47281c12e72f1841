import { existsSync } from "node:fs";
import type { Database, Statement as Prepared } from "better-sqlite3";
import type { Batch, Executed, ExecuteJob, Page, Statement } from "../jobs.ts";
import type { Databases } from "./databases.ts";
import { narrow, readPage } from "./read-page.ts";

const QUOTED_CHARS = 80;
const ROW_WRITERS = new Set(["INSERT", "REPLACE", "UPDATE", "DELETE", "WITH"]);

/** Pauses before the commit. The parent asks for it only if the call is still wanted. */
export function* execute(job: ExecuteJob, databases: Databases): Generator<Executed, void> {
  const exists = existsSync(job.path);
  // A failure must leave no empty file, and removing one could undo a parallel call's work.
  if (!exists) for (const _ of transact(databases.openForWriting("", false), job));
  yield* transact(databases.openForWriting(job.path, exists), job);
}

function* transact(database: Database, job: ExecuteJob): Generator<Executed, void> {
  try {
    // With every lock taken now, the commit, which cannot be stopped, has nobody to wait for.
    database.exec(
      `PRAGMA foreign_keys = ${job.foreignKeys}; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE`,
    );
    yield runStatements(database, job);
    database.exec("COMMIT");
  } finally {
    database.close();
  }
}

function runStatements(database: Database, { statements, page }: ExecuteJob): Executed {
  const counters = database.prepare("SELECT changes(), last_insert_rowid()").raw().safeIntegers();
  const readCounters = (): [bigint, bigint] => counters.get() as [bigint, bigint];
  let changes = 0;
  let batches: Batch[] = [];
  for (const statement of statements) {
    try {
      const prepared = database.prepare(statement.sql);
      const result = prepared.reader ? undefined : prepared.run(...statement.values);
      if (!result) batches = readWholePage(prepared, statement, page);
      if (prepared.readonly || !ROW_WRITERS.has(statement.keyword)) continue;
      changes += result?.changes ?? Number(readCounters()[0]);
    } catch (error) {
      throw Object.assign(error as Error, {
        statement: statements.length > 1 ? statement.sql.slice(0, QUOTED_CHARS) : undefined,
      });
    }
  }
  return { changes, lastInsertRowid: narrow(readCounters()[1]), batches };
}

/** A write with RETURNING is complete by its first row, so the rows past the page can be left. */
function readWholePage(prepared: Prepared, statement: Statement, page: Page): Batch[] {
  const batches: Batch[] = [];
  const steps = readPage(prepared, statement, page);
  for (let step = steps.next(); ; step = steps.next()) {
    batches.push(step.value);
    if (step.done) return batches;
  }
}

import { existsSync } from "node:fs";
import type { Database, Statement as Prepared } from "better-sqlite3";
import { type ForeignKeyMode, ForeignKeys } from "../foreign-keys/foreign-keys.ts";
import { type PlannedStatement, planScript } from "../foreign-keys/plan-script.ts";
import { findViolations, refuseNewViolations } from "../foreign-keys/violations.ts";
import type { Batch, Counts, ExecuteRequest, Page } from "../protocol/messages.ts";
import { SchemaEdits } from "../quoted-strings/schema-edits.ts";
import { withQuotedStrings } from "../quoted-strings/with-quoted-strings.ts";
import { bindParameters, type Statement } from "../sql/bind-parameters.ts";
import { checkScript } from "../sql/check-statements.ts";
import type { Databases } from "./databases.ts";
import { narrow, readPage } from "./read-page.ts";

const QUOTED_CHARS = 80;
const ROW_WRITERS = new Set(["INSERT", "REPLACE", "UPDATE", "DELETE", "WITH"]);

interface Script {
  statements: PlannedStatement[];
  foreignKeys: boolean;
  checksForeignKeys: boolean;
  page: Page;
}

interface Executed extends Counts {
  /** What the last statement with a result gave. */
  batches: Batch[];
}

/**
 * Gives the rows and then the counts, and pauses before the commit. The parent asks for that only
 * if the call is still wanted.
 */
export function* execute(
  request: ExecuteRequest,
  databases: Databases,
): Generator<Batch | Counts, void> {
  const checked = checkScript(request.sql);
  const statements = planScript(bindParameters(checked.statements, request.params));
  const script = { ...checked, statements, page: request.page };
  const exists = existsSync(request.path);
  // A failure must leave no empty file, and removing one could undo a parallel call's work.
  if (!exists) for (const _ of transact(databases.openForWriting("", false), script));
  yield* transact(databases.openForWriting(request.path, exists), script);
}

function* transact(database: Database, script: Script): Generator<Batch | Counts, void> {
  try {
    let executed = runScript(database, script, script.foreignKeys ? "on" : "off");
    if (!executed) {
      // SQLite switches foreign keys only between transactions.
      database.exec("ROLLBACK; PRAGMA legacy_alter_table = OFF");
      executed = runScript(database, script, "rebuild") as Executed;
    }
    const { batches, ...counts } = executed;
    yield* batches;
    yield counts;
    database.exec("COMMIT");
  } finally {
    database.close();
  }
}

/** Leaves its transaction open. Gives nothing if the script turns out to need a rebuild. */
function runScript(database: Database, script: Script, mode: ForeignKeyMode): Executed | undefined {
  const { statements, page } = script;
  // With every lock taken now, the commit, which cannot be stopped, has nobody to wait for.
  database.exec(
    `PRAGMA foreign_keys = ${mode === "on"}; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE`,
  );
  const foreignKeys = new ForeignKeys(database, mode);
  // Known this early, the copying is not done twice.
  if (statements.some((each) => each.makesRoom && foreignKeys.needsRebuild(each))) return undefined;
  const isChecked = mode === "rebuild" || (mode === "off" && script.checksForeignKeys);
  const violations = isChecked ? findViolations(database) : undefined;
  const schema = new SchemaEdits(database);
  const counters = database.prepare("SELECT changes(), last_insert_rowid()").raw().safeIntegers();
  const readCounters = (): [bigint, bigint] => counters.get() as [bigint, bigint];
  let changes = 0;
  let batches: Batch[] = [];

  function run(statement: Statement): void {
    const prepared = database.prepare(statement.sql);
    const result = prepared.reader ? undefined : prepared.run(...statement.values);
    if (!result) batches = readWholePage(prepared, statement, page);
    if (prepared.readonly || !ROW_WRITERS.has(statement.keyword)) return;
    changes += result?.changes ?? Number(readCounters()[0]);
  }

  for (const statement of statements) {
    if (foreignKeys.needsRebuild(statement)) return undefined;
    try {
      foreignKeys.run(statement, () =>
        withQuotedStrings(
          () => run(statement),
          (message) => (breaksSchema(statement, message) ? [] : schema.definitions()),
        ),
      );
    } catch (error) {
      throw Object.assign(error as Error, {
        statement: statements.length > 1 ? statement.sql.slice(0, QUOTED_CHARS) : undefined,
      });
    }
  }
  schema.restore();
  if (violations) refuseNewViolations(database, violations);
  return { changes, lastInsertRowid: narrow(readCounters()[1]), batches };
}

/** What is missing only after a column was dropped or renamed is that column, and no string. */
function breaksSchema({ target }: PlannedStatement, message: string): boolean {
  return target?.action !== "rename" && /^error in .* after (?:rename|drop column):/s.test(message);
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

import { existsSync } from "node:fs";
import type { Database, Statement as Prepared } from "better-sqlite3";
import { type ForeignKeyMode, ForeignKeys } from "../foreign-keys/foreign-keys.ts";
import { type PlannedStatement, planScript } from "../foreign-keys/plan-script.ts";
import { findViolations, refuseNewViolations } from "../foreign-keys/violations.ts";
import type { Counts, ExecuteRequest, Page, RowBatch } from "../protocol/messages.ts";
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
  batches: RowBatch[];
}

/**
 * Gives the rows and then the counts, and pauses before the commit. The parent asks for that only
 * if the call is still wanted.
 */
export function* execute(
  request: ExecuteRequest,
  databases: Databases,
): Generator<RowBatch | Counts, void> {
  const checked = checkScript(request.sql);
  const statements = planScript(bindParameters(checked.statements, request.params));
  const script = { ...checked, statements, page: request.page };
  const exists = existsSync(request.path);
  // A failure must leave no empty file, and removing one could undo a parallel call's work.
  if (!exists) for (const _ of transact(databases.openForWriting("", false), script));
  yield* transact(databases.openForWriting(request.path, exists), script);
}

function* transact(database: Database, script: Script): Generator<RowBatch | Counts, void> {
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

/** Leaves its transaction open. Returns undefined if the script turns out to need a rebuild. */
function runScript(database: Database, script: Script, mode: ForeignKeyMode): Executed | undefined {
  const { statements, page } = script;
  // With every lock taken now, the commit, which cannot be stopped, has nobody to wait for.
  database.exec(
    `PRAGMA foreign_keys = ${mode === "on"}; PRAGMA synchronous = FULL; BEGIN EXCLUSIVE`,
  );
  const foreignKeys = new ForeignKeys(database, mode);
  // Checked before anything runs, so that a table is not copied, rolled back and copied again.
  if (statements.some((each) => each.makesRoom && foreignKeys.needsRebuild(each))) return undefined;
  const isChecked = mode === "rebuild" || (mode === "off" && script.checksForeignKeys);
  const violations = isChecked ? findViolations(database) : undefined;
  const schema = new SchemaEdits(database);
  const counters = database.prepare("SELECT changes(), last_insert_rowid()").raw().safeIntegers();
  const readCounters = (): [bigint, bigint] => counters.get() as [bigint, bigint];
  let changes = 0;
  let batches: RowBatch[] = [];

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

/** After a column is dropped or renamed, "no such column" is a real error, not a quoted string. */
function breaksSchema({ target }: PlannedStatement, message: string): boolean {
  return target?.action !== "rename" && /^error in .* after (?:rename|drop column):/s.test(message);
}

/** A write with RETURNING is complete by its first row, so the rows past the page can be left. */
function readWholePage(prepared: Prepared, statement: Statement, page: Page): RowBatch[] {
  const batches: RowBatch[] = [];
  const reader = readPage(prepared, statement, page);
  for (let next = reader.next(); ; next = reader.next()) {
    batches.push(next.value);
    if (next.done) return batches;
  }
}

import type { Database, Statement as Prepared } from "better-sqlite3";
import type { FileQueryRequest, ImportStep, RowBatch, TableFacts } from "../protocol/messages.ts";
import { notAFileQuery, toFailure, WorkerError } from "../protocol/worker-error.ts";
import { bindParameters, type Statement } from "../sql/bind-parameters.ts";
import { checkFileQuery } from "../sql/check-statements.ts";
import { editSchema } from "../sql/edit-schema.ts";
import { quote } from "../sql/tokens.ts";
import { fillTable } from "./fill-table.ts";
import type { KeptTable, KeptTables } from "./kept-tables.ts";
import { readPage } from "./read-page.ts";

const MAX_LISTED_CHARS = 8000;
const DISK_FAILURE = /^SQLITE_(?:FULL|IOERR|CANTOPEN)/;

/** By the name that the SQL uses. */
type NamedTables = Map<string, KeptTable>;

export function* fileQuery(
  { tables: sources, sql, params, page }: FileQueryRequest,
  kept: KeptTables,
): Generator<TableFacts | RowBatch | undefined, RowBatch | undefined, ImportStep> {
  const [statement] = bindParameters([checkFileQuery(sql)], params) as [Statement];
  const { database } = kept;
  const tables: NamedTables = new Map();
  const byKey = new Map<string, KeptTable>();
  try {
    for (const source of sources) {
      const table =
        byKey.get(source.key) ??
        kept.find(source) ??
        (yield* kept.add(source, (storedAs) => fillTable(database, storedAs)));
      if (!table) return undefined;
      byKey.set(source.key, table);
      tables.set(source.name, table);
      yield table.facts;
    }
    database.exec("BEGIN");
    showOnly(tables, database);
    return yield* readPage(prepare(statement, tables, database), statement, page);
  } catch (error) {
    throw DISK_FAILURE.test(toFailure(error).code ?? "") ? spillFailed(error) : error;
  } finally {
    editSchema(database, () => database.inTransaction && database.exec("ROLLBACK"));
    kept.trim();
  }
}

/**
 * Until the transaction is rolled back, the schema holds these tables and no others, which may be
 * another sandbox's. No row is touched, so this takes no longer for large tables.
 */
function showOnly(tables: NamedTables, database: Database): void {
  editSchema(database, () => {
    const rootOf = database.prepare("SELECT rootpage FROM sqlite_schema WHERE name = ?").pluck();
    const entries = Array.from(tables, ([name, { storedAs, facts }]) => {
      const columns = facts.columns.map(({ name, type }) => `${quote(name, '"')} ${type}`);
      const sql = `CREATE TABLE ${quote(name, '"')} (${columns.join(", ")})`;
      return { name, root: rootOf.get(storedAs), sql };
    });
    database.exec("DELETE FROM sqlite_schema");
    const add = database.prepare(
      "INSERT INTO sqlite_schema VALUES ('table', :name, :name, :root, :sql)",
    );
    for (const entry of entries) add.run(entry);
  });
}

function prepare({ sql, keyword }: Statement, tables: NamedTables, database: Database): Prepared {
  let prepared: Prepared;
  try {
    prepared = database.prepare(sql);
  } catch (error) {
    // SQLite's hint that a name in double quotes may be meant as a string is rarely right here.
    const message = toFailure(error).message.replace(/ - should this be a string .*/, "");
    throw new WorkerError("SQL_ERROR", message, listTables(tables));
  }
  // WITH may lead into a DELETE.
  if (!prepared.reader || (keyword === "WITH" && !prepared.readonly)) throw notAFileQuery();
  return prepared;
}

function listTables(tables: NamedTables): string {
  const listed = Array.from(tables, ([name, { facts }]) => {
    let room = MAX_LISTED_CHARS / tables.size;
    const columns = facts.columns.map((column) => quote(column.name, '"'));
    const shown = columns.filter((column) => {
      room -= column.length + 2;
      return room >= 0;
    });
    const more = columns.length - shown.length;
    if (more > 0) shown.push(`${more} more in pragma_table_info(${quote(name, "'")})`);
    return `${quote(name, '"')} (${shown.join(", ")})`;
  });
  return `Write names in double quotes and text in single ones. The tables and their columns: ${listed.join("; ")}.`;
}

function spillFailed(cause: unknown): WorkerError {
  return new WorkerError(
    "SPILL_FAILED",
    `The tables could not be held in a temporary file: ${toFailure(cause).message}.`,
    "Free some space there, or set TMPDIR to a writable folder with enough room.",
  );
}

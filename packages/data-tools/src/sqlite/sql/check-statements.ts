import {
  invalidArguments,
  notAFileQuery,
  notAllowed,
  notAQuery,
} from "../protocol/worker-error.ts";
import { type SqlStatement, splitStatements } from "./split-statements.ts";

// better-sqlite3 offers no authorizer, so statements are admitted by their first words. This must
// come before they are prepared, which is when many pragmas take effect.
const READS = /^(?:SELECT|WITH|VALUES|PRAGMA) /;
const WRITES = /^(?:INSERT|REPLACE|UPDATE|DELETE|CREATE|DROP|ALTER|ANALYZE|REINDEX) /;
const SAVEPOINTS = /^(?:SAVEPOINT|RELEASE|ROLLBACK (?:TRANSACTION )?TO) /;
const EXPLAIN = /^EXPLAIN (?:QUERY PLAN )?/;
const READING_PRAGMA =
  /^PRAGMA (?:\w+ \. )?(?:\w+ $|(?:(?:TABLE|INDEX)_(?:X?INFO|LIST)|FOREIGN_KEY_LIST|(?:FOREIGN_KEY|INTEGRITY|QUICK)_CHECK) [(=] )/;
const TRANSACTIONAL_PRAGMA =
  /^PRAGMA (?:\w+ \. )?(?:USER_VERSION|APPLICATION_ID|DEFER_FOREIGN_KEYS|LEGACY_ALTER_TABLE) [(=] /;
const FOREIGN_KEYS = /^PRAGMA FOREIGN_KEYS [(=] '?(?:(ON|TRUE|YES|1)|OFF|FALSE|NO|0)'? (?:\) )?$/;
const CHECKS_FOREIGN_KEYS = /^PRAGMA (?:\w+ \. )?FOREIGN_KEY_CHECK /;
const STOPS_DEFERRING = /^PRAGMA (?:\w+ \. )?DEFER_FOREIGN_KEYS [(=] (?!['"]?(?:ON|TRUE|YES|1)\b)/;

const READS_FILES =
  /^(?:EXPLAIN (?:QUERY PLAN )?)?(?:SELECT|WITH|VALUES) |^PRAGMA TABLE_(?:LIST|X?INFO) /;
const OTHER_STATEMENTS = /^(?:PRAGMA|EXPLAIN|ATTACH|DETACH|VACUUM|BEGIN|COMMIT|END|ROLLBACK) /;

interface CheckedScript {
  statements: SqlStatement[];
  foreignKeys: boolean;
  /** It asks SQLite for violations, as one does before committing a migration. */
  checksForeignKeys: boolean;
}

/** The one statement of a query. */
export function checkQuery(sql: string): SqlStatement {
  const [statement, another] = splitStatements(sql);
  if (!statement) throw noStatement();
  if (another) throw notAllowed("sqlite_query runs one statement.", "Make one call for each.");
  const head = statement.head.replace(EXPLAIN, "");
  if (head === statement.head && (WRITES.test(head) || TRANSACTIONAL_PRAGMA.test(head))) {
    throw notAQuery();
  }
  checkHead(head);
  return statement;
}

/** The one statement of a query on files. Its connection lives on, so it may change no setting. */
export function checkFileQuery(sql: string): SqlStatement {
  const [statement, another] = splitStatements(sql);
  if (!statement) throw noStatement();
  if (another) throw notAllowed("data_sql runs one statement.", "Make one call for each.");
  const { head } = statement;
  if (READS_FILES.test(head)) return statement;
  if ([WRITES, SAVEPOINTS, OTHER_STATEMENTS].some((kind) => kind.test(head))) throw notAFileQuery();
  throw unknownKeyword(head);
}

/** The statements of a script, without the wrapping that dumps and migrations come in. */
export function checkScript(sql: string): CheckedScript {
  const statements = splitStatements(sql);
  const first = (): string => statements[0]?.head ?? "";
  const last = (): string => statements.at(-1)?.head ?? "";

  // SQLite ignores this pragma inside a transaction, so it is heeded only at the very start.
  const setting = FOREIGN_KEYS.exec(first());
  if (setting) statements.shift();
  if (setting && FOREIGN_KEYS.test(last())) statements.pop();
  if (first().startsWith("BEGIN ") && /^(?:COMMIT|END) /.test(last())) {
    statements.shift();
    statements.pop();
  }
  if (statements.length === 0) throw noStatement();
  for (const { head } of statements) checkHead(head.replace(EXPLAIN, ""));
  return {
    // Deferring ends with the transaction. Ending it sooner makes SQLite forget the violations.
    statements: statements.filter(({ head }) => !STOPS_DEFERRING.test(head)),
    foreignKeys: !setting || setting[1] !== undefined,
    checksForeignKeys: statements.some(({ head }) => CHECKS_FOREIGN_KEYS.test(head)),
  };
}

function checkHead(head: string): void {
  const [keyword = ""] = head.split(" ", 1);
  if (keyword === "PRAGMA") {
    if (READING_PRAGMA.test(head) || TRANSACTIONAL_PRAGMA.test(head)) return;
    throw notAllowed(
      `${head.trim()} changes a setting, which cannot be part of a transaction.`,
      "Leave it out. sqlite_execute can set user_version, application_id, defer_foreign_keys and, as its first statement, foreign_keys.",
    );
  }
  if (READS.test(head) || WRITES.test(head) || SAVEPOINTS.test(head)) return;
  if (["ATTACH", "DETACH", "VACUUM"].includes(keyword)) {
    throw notAllowed(
      `${keyword} is not allowed: a call is one transaction on one database file.`,
      "Make a call for each database. To copy or compact one, use the sqlite3 shell.",
    );
  }
  if (["BEGIN", "COMMIT", "END", "ROLLBACK"].includes(keyword)) {
    throw notAllowed(
      `${keyword} is not allowed here: each call is already one transaction.`,
      "Leave it out, or use SAVEPOINT and ROLLBACK TO.",
    );
  }
  throw unknownKeyword(head);
}

function unknownKeyword(head: string): Error {
  return new SyntaxError(`No SQL statement starts with ${JSON.stringify(head.split(" ", 1)[0])}.`);
}

function noStatement(): Error {
  return invalidArguments("`sql` holds no statement to run.", "Give one, such as SELECT 1.");
}

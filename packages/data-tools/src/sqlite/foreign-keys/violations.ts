import type { Database } from "better-sqlite3";
import { WorkerError } from "../protocol/worker-error.ts";

const TABLES = "SELECT name FROM main.sqlite_schema WHERE type = 'table'";
const ORPHANS = "SELECT parent, count(*) FROM pragma_foreign_key_check(?, 'main') GROUP BY parent";

/** How many rows have each problem, by its description in lower case. */
type Violations = Map<string, number>;

export function findViolations(database: Database): Violations {
  const violations: Violations = new Map();
  const orphans = database.prepare(ORPHANS).raw();
  for (const child of database.prepare(TABLES).pluck().all()) {
    try {
      for (const [parent, count] of orphans.all(child) as [string, number][]) {
        violations.set(`rows of ${child} would lose their row in ${parent}`.toLowerCase(), count);
      }
    } catch (error) {
      const { message } = error as Error;
      if (!message.startsWith("foreign key mismatch")) throw error;
      violations.set(`${message}, whose key is not unique`.toLowerCase(), 1);
    }
  }
  return violations;
}

/** What was wrong before the script is not its fault, and must not keep it from running. */
export function refuseNewViolations(database: Database, before: Violations): void {
  for (const [problem, count] of findViolations(database)) {
    if (count <= (before.get(problem) ?? 0)) continue;
    throw new WorkerError(
      "CONSTRAINT_FAILED",
      `FOREIGN KEY constraint failed: ${problem}.`,
      "Nothing was changed. To rebuild a table, create the new one with the same key, copy every row, drop and rename in one call. To lose the rows, DELETE them in a call before.",
    );
  }
}

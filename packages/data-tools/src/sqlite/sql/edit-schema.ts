import type { Database } from "better-sqlite3";

/** Lets `edit` write to `sqlite_schema`, which SQLite then reads anew. */
export function editSchema(database: Database, edit: () => void): void {
  database.unsafeMode(true).pragma("writable_schema = ON");
  try {
    edit();
  } finally {
    database.pragma("writable_schema = RESET");
    database.unsafeMode(false);
  }
}

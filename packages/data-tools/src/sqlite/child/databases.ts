import { statSync } from "node:fs";
import type Driver from "better-sqlite3";
import type { Database } from "better-sqlite3";

const LOCK_WAIT_MS = 5000;
const CLEAN_UP_LOCK_WAIT_MS = 500;

/**
 * Opens databases. No connection outlasts its call, so none holds a lock, keeps a setting or goes
 * on reading a file that has been replaced.
 */
export class Databases {
  constructor(private readonly driver: typeof Driver) {}

  /** The empty path is a private, temporary database. */
  openForWriting(path: string, fileMustExist: boolean): Database {
    return new this.driver(path, { fileMustExist, timeout: LOCK_WAIT_MS });
  }

  openForReading(path: string, mayRecover: boolean): Database {
    const database = new this.driver(path, { readonly: true, timeout: LOCK_WAIT_MS });
    try {
      readHeader(database);
      return database;
    } catch (error) {
      database.close();
      if (!mayRecover || (error as { code?: string }).code !== "SQLITE_READONLY_ROLLBACK")
        throw error;
      this.recover(path);
      return this.openForReading(path, false);
    }
  }

  /** Rolls back what a killed writer left, as the next writer would, and removes its journal. */
  recover(path: string): void {
    this.#visit(path, (database) => {
      // A journal with nothing to roll back is removed only by a write. Closing undoes this one.
      database.exec("BEGIN IMMEDIATE; PRAGMA user_version = 0");
    });
  }

  /** A read-only connection to an idle WAL database makes -wal and -shm, but cannot remove them. */
  removeEmptyLog(path: string): void {
    if (statSync(`${path}-wal`, { throwIfNoEntry: false })?.size === 0)
      this.#visit(path, readHeader);
  }

  #visit(path: string, use: (database: Database) => void): void {
    let database: Database | undefined;
    try {
      database = new this.driver(path, { fileMustExist: true, timeout: CLEAN_UP_LOCK_WAIT_MS });
      use(database);
    } catch {
      // Another program has the database, or we may not write. Either way the files are not ours.
    } finally {
      database?.close();
    }
  }
}

function readHeader(database: Database): void {
  database.exec("PRAGMA schema_version");
}

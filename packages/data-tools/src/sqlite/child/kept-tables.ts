import type { Database } from "better-sqlite3";
import type { TableFacts, TableSource } from "../protocol/messages.ts";
import type { Databases } from "./databases.ts";

const MAX_KEPT_BYTES = 512 * 1024 * 1024;
const MAX_KEPT_TABLES = 200;
const PAGE_BYTES = 16 * 1024;

export interface KeptTable {
  /** Its name between queries. */
  storedAs: string;
  version: number | undefined;
  bytes: number;
  facts: TableFacts;
}

/**
 * The tables that were made of files, in one temporary database. SQLite unlinks that as soon as it
 * is open, so it goes with the process however that ends.
 */
export class KeptTables {
  /** By key, the one that was used longest ago first. */
  readonly #tables = new Map<string, KeptTable>();
  #database: Database | undefined;
  #created = 0;

  constructor(private readonly databases: Databases) {}

  get database(): Database {
    // With auto_vacuum, a dropped table gives its space back.
    this.#database ??= this.databases
      .openForWriting("", false)
      .exec(`PRAGMA page_size = ${PAGE_BYTES}; PRAGMA auto_vacuum = FULL`);
    return this.#database;
  }

  /** The table of this very version of a file. One of any other version is dropped. */
  find({ key, version }: TableSource): KeptTable | undefined {
    const table = this.#tables.get(key);
    if (!table) return undefined;
    if (version === undefined || version !== table.version) {
      this.#drop(key, table);
      return undefined;
    }
    this.#tables.delete(key);
    this.#tables.set(key, table);
    return table;
  }

  /** `fill` creates a table of the given name. If it gives no facts, or throws, nothing stays. */
  *add<Step>(
    { key, version }: TableSource,
    fill: (storedAs: string) => Generator<undefined, TableFacts | undefined, Step>,
  ): Generator<undefined, KeptTable | undefined, Step> {
    const { database } = this;
    const storedAs = `kept_${this.#created++}`;
    const bytesBefore = this.#bytes();
    database.exec("BEGIN");
    try {
      const facts = yield* fill(storedAs);
      if (!facts) return undefined;
      database.exec("COMMIT");
      const table = { storedAs, version, facts, bytes: this.#bytes() - bytesBefore };
      this.#tables.set(key, table);
      return table;
    } finally {
      if (database.inTransaction) database.exec("ROLLBACK");
    }
  }

  /** Drops what cannot be used again, and then the oldest tables until the rest are within the limits. */
  trim(): void {
    for (const [key, table] of this.#tables) {
      if (table.version === undefined || table.bytes > MAX_KEPT_BYTES) this.#drop(key, table);
    }
    for (const [key, table] of this.#tables) {
      if (this.#tables.size <= MAX_KEPT_TABLES && this.#bytes() <= MAX_KEPT_BYTES) return;
      this.#drop(key, table);
    }
  }

  #drop(key: string, { storedAs }: KeptTable): void {
    this.database.exec(`DROP TABLE ${storedAs}`);
    this.#tables.delete(key);
  }

  #bytes(): number {
    return (this.database.pragma("page_count", { simple: true }) as number) * PAGE_BYTES;
  }
}

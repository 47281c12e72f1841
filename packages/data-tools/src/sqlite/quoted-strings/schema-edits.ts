import type { Database } from "better-sqlite3";
import { editSchema } from "../sql/edit-schema.ts";
import type { Definition } from "./with-quoted-strings.ts";

const WITH_QUOTES = `SELECT sql FROM main.sqlite_schema WHERE instr(sql, '"')`;

/**
 * Changes the text of the schema inside a transaction, and puts it back before the commit. A
 * trigger cannot be stood in for, and making it anew would change the order in which they fire.
 */
export class SchemaEdits {
  /** By the text as it is now. */
  readonly #originals = new Map<string, string>();

  constructor(private readonly database: Database) {}

  definitions(): Definition[] {
    return (this.database.prepare(WITH_QUOTES).pluck().all() as string[]).map((sql) => {
      let current = sql;
      const replace = (next: string): void => {
        this.#write(current, next);
        const original = this.#originals.get(current) ?? current;
        this.#originals.delete(current);
        if (next !== original) this.#originals.set(next, original);
        current = next;
      };
      return { sql, replace };
    });
  }

  /** What an ALTER TABLE has rewritten since keeps its single quotes, as SQLite would give it. */
  restore(): void {
    for (const [current, original] of this.#originals) this.#write(current, original);
  }

  #write(from: string, to: string): void {
    const { database } = this;
    editSchema(database, () => {
      database.prepare("UPDATE main.sqlite_schema SET sql = ? WHERE sql = ?").run(to, from);
    });
  }
}

import type { Database, Statement } from "better-sqlite3";
import type { ImportStep, SqlType, TableFacts } from "../protocol/messages.ts";
import { type PlainCell, unpackCells } from "../protocol/packed-cells.ts";
import { editSchema } from "../sql/edit-schema.ts";

/** One statement for many rows spares most of the driver's cost per call. */
const CELLS_PER_INSERT = 500;

/** The driver binds every number as a float, and an integer beyond 2^53 comes as its digits. */
const PLACEHOLDERS: Record<SqlType, string> = {
  INTEGER: "CAST(? AS INTEGER)",
  BOOLEAN: "CAST(? AS INTEGER)",
  REAL: "CAST(? AS REAL)",
  TEXT: "?",
};

/**
 * Makes a table of the parent's batches. Its columns get their names and types only for a query,
 * since the last row can still add one, or turn its integers into reals.
 */
export function* fillTable(
  database: Database,
  table: string,
): Generator<undefined, TableFacts | undefined, ImportStep> {
  database.exec(`CREATE TABLE ${table} (c0)`);
  let inserter: Inserter | undefined;
  for (;;) {
    const message = yield;
    if (message.step === "give-up") return undefined;
    if (message.step === "finish") return message.facts;
    if (message.step === "start-over") {
      database.exec(`DELETE FROM ${table}`);
      continue;
    }
    // A table has at least one column, even before the first is known.
    const [first, ...others] = message.types;
    const placeholders = [first, ...others].map((type) => PLACEHOLDERS[type ?? "TEXT"]);
    if (inserter?.row !== placeholders.join())
      inserter = new Inserter(database, table, placeholders);
    inserter.insert(unpackCells(message.cells));
  }
}

class Inserter {
  readonly row: string;
  readonly #width: number;
  readonly #cellsOfMany: number;
  readonly #one: Statement;
  readonly #many: Statement;

  constructor(database: Database, table: string, placeholders: string[]) {
    this.row = placeholders.join();
    this.#width = placeholders.length;
    // This is what ADD COLUMN does, for any number of columns at once. Earlier rows read as NULL.
    editSchema(database, () => {
      const definition = `CREATE TABLE ${table} (${placeholders.map((_, at) => `c${at}`)})`;
      database.prepare("UPDATE sqlite_schema SET sql = ? WHERE name = ?").run(definition, table);
    });
    const prepare = (rows: number): Statement =>
      database.prepare(`INSERT OR FAIL INTO ${table} VALUES ${Array(rows).fill(`(${this.row})`)}`);
    const rowsOfMany = Math.ceil(CELLS_PER_INSERT / this.#width);
    this.#cellsOfMany = rowsOfMany * this.#width;
    this.#one = prepare(1);
    this.#many = prepare(rowsOfMany);
  }

  insert(cells: PlainCell[]): void {
    for (let at = 0; at < cells.length; ) {
      const isMany = at + this.#cellsOfMany <= cells.length;
      const end = at + (isMany ? this.#cellsOfMany : this.#width);
      (isMany ? this.#many : this.#one).run(...cells.slice(at, end));
      at = end;
    }
  }
}

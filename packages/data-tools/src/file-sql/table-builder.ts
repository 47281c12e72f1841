import { ToolError } from "@toolrail/core";
import { SCALAR_COLUMN } from "../csv/record-cells.ts";
import { distinctNames } from "../rows/distinct-names.ts";
import type { ImportStep, TableFacts } from "../sqlite/protocol/messages.ts";
import { CellPacker } from "../sqlite/protocol/packed-cells.ts";
import { foldCase } from "../sqlite/sql/tokens.ts";
import { SqlColumn, typeNotices } from "./sql-column.ts";

/** SQLite's own limit. */
const MAX_COLUMNS = 2000;
const BATCH_BYTES = 96 * 1024;
/** Up to here, starting over at once costs less than reading on to learn of further changes. */
const EARLY_BATCHES = 8;

/**
 * Types and sends a table in one reading. Only where a column turns out to be text after some of it
 * went as numbers is the file read again, since 1.5 no longer says that it was written 1.50.
 */
export class TableBuilder {
  readonly columns: SqlColumn[] = [];
  /** Row by row, one for each column. */
  readonly cells = new CellPacker();
  readonly notices = new Set<string>();
  readonly #places = new Map<string, number>();
  #batches = 0;

  constructor(private readonly send: (step: ImportStep) => Promise<void>) {}

  async build(read: (table: TableBuilder) => Promise<void>): Promise<TableFacts> {
    for (;;) {
      await read(this);
      await this.flush();
      if (!this.#mustStartOver) return this.#facts();
      for (const column of this.columns) column.hasMisread = false;
      this.#batches = 0;
      await this.send({ step: "start-over" });
    }
  }

  /** Should the file have changed since an earlier reading, what that has learnt is forgotten. */
  setHeader(names: readonly string[]): readonly SqlColumn[] {
    const isKnown = (name: string, at: number): boolean => this.#places.get(name) === at;
    if (names.length !== this.columns.length || !names.every(isKnown)) {
      this.columns.length = 0;
      this.#places.clear();
      for (const name of names) this.#addColumn(name);
    }
    return this.columns;
  }

  /** A new name adds a column, so no `cells` may be waiting. */
  placeOf(name: string): number {
    return this.#places.get(name) ?? this.#addColumn(name);
  }

  get isFull(): boolean {
    return this.cells.bytes >= BATCH_BYTES;
  }

  /** Call it between rows. Gives whether the reader should go on. */
  async flush(): Promise<boolean> {
    const cells = this.cells.take();
    if (this.#mustStartOver) return this.#batches >= EARLY_BATCHES;
    if (cells.tags.length === 0) return true;
    this.#batches++;
    const types = this.columns.map(({ type }) => type);
    await this.send({ step: "rows", types, cells });
    return true;
  }

  #addColumn(name: string): number {
    if (this.columns.length === MAX_COLUMNS) throw tooManyColumns();
    this.#places.set(name, this.columns.length);
    return this.columns.push(new SqlColumn(name)) - 1;
  }

  get #mustStartOver(): boolean {
    return this.columns.some(({ hasMisread }) => hasMisread);
  }

  #facts(): TableFacts {
    if (this.columns.length === 0) this.#addColumn(SCALAR_COLUMN);
    const { columns } = this;
    for (const column of columns) column.refuseDoubt();
    // To SQLite, "Name" and "name" are one column, and a NUL ends the statement.
    const names = distinctNames(
      columns.map(({ name }) => name.replaceAll("\0", "\uFFFD")),
      foldCase,
    );
    return {
      columns: columns.map(({ type = "TEXT" }, at) => ({ name: names[at] as string, type })),
      notices: [...this.notices, ...typeNotices(columns)],
    };
  }
}

function tooManyColumns(): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The table has more than ${MAX_COLUMNS} columns, the most that SQLite holds.`,
    suggestion: "Pick some first, with the `columns` of csv_read or with object_query.",
  });
}

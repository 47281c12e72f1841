import { ToolError } from "@toolrail/core";
import { SCALAR_COLUMN } from "../csv/record-cells.ts";
import { distinctNames } from "../rows/distinct-names.ts";
import type { ImportStep, TableFacts } from "../sqlite/protocol/messages.ts";
import { type PlainCell, packCells } from "../sqlite/protocol/packed-cells.ts";
import { foldCase } from "../sqlite/sql/tokens.ts";
import { SqlColumn, typeNotices } from "./sql-column.ts";

/** SQLite's own limit. */
const MAX_COLUMNS = 2000;
const BATCH_BYTES = 96 * 1024;
const BYTES_PER_CELL = 9;
/** Up to here, starting over at once costs less than reading on to learn of further changes. */
const EARLY_BATCHES = 8;

/**
 * Types and sends a table in one reading. Only where a column turns out to be text after some of it
 * went as numbers is the file read again, since 1.5 no longer says that it was written 1.50.
 */
export class TableBuilder {
  readonly columns: SqlColumn[] = [];
  readonly notices = new Set<string>();
  readonly #places = new Map<string, number>();
  #cells: PlainCell[] = [];
  #bytes = 0;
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

  /** The place of a column, if it has been added. */
  placeOf(name: string): number | undefined {
    return this.#places.get(name);
  }

  /** Flush first: the rows of a batch are all as wide. */
  addColumn(name: string): number {
    if (this.columns.length === MAX_COLUMNS) throw tooManyColumns();
    this.#places.set(name, this.columns.length);
    return this.columns.push(new SqlColumn(name)) - 1;
  }

  /** The cells are copied, and missing ones are NULL. */
  addRow(cells: readonly PlainCell[]): void {
    // A row such as {} counts too, though no column may be known yet.
    const width = this.columns.length || 1;
    for (let at = 0; at < width; at++) {
      const cell = cells[at] ?? null;
      this.#cells.push(cell);
      if (typeof cell === "string") this.#bytes += cell.length;
    }
    this.#bytes += width * BYTES_PER_CELL;
  }

  get isFull(): boolean {
    return this.#bytes >= BATCH_BYTES;
  }

  /** Call it between rows. Gives whether the reader should go on. */
  async flush(): Promise<boolean> {
    const cells = this.#cells;
    this.#cells = [];
    this.#bytes = 0;
    if (this.#mustStartOver) return this.#batches >= EARLY_BATCHES;
    if (cells.length === 0) return true;
    this.#batches++;
    const types = this.columns.map(({ type }) => type);
    await this.send({ step: "rows", types, cells: packCells(cells) });
    return true;
  }

  get #mustStartOver(): boolean {
    return this.columns.some(({ hasMisread }) => hasMisread);
  }

  #facts(): TableFacts {
    if (this.columns.length === 0) this.addColumn(SCALAR_COLUMN);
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

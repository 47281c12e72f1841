import { CellKinds } from "./cell-kinds.ts";
import { ColumnType, mixedTypesNotice } from "./column-type.ts";
import type { Row } from "./split-rows.ts";

/** The types of a table's columns. Let it `see` every row first. */
export class ColumnTypes {
  readonly #columns: readonly ColumnType[];
  readonly #kinds: CellKinds;

  constructor(names: readonly string[], decimal: "." | "," | undefined, delimiter: string) {
    this.#columns = names.map((name) => new ColumnType(name));
    this.#kinds = new CellKinds(decimal, delimiter);
  }

  see({ cells, line }: Row): void {
    for (let at = 0; at < cells.length; at++) {
      const text = (cells[at] as string).trim();
      if (text !== "") (this.#columns[at] as ColumnType).see(this.#kinds.of(text), text, line);
    }
  }

  /** The JSON for a cell that is a number, a boolean or empty; nothing for one that stays text. */
  literalOf(cell: string, at: number): string | undefined {
    const text = cell.trim();
    if (text === "") return "null";
    const column = this.#columns[at] as ColumnType;
    const { kind } = column;
    if (kind === "text") return undefined;
    column.refuseDoubt();
    // The cell is tested again, since a file may change between its two readings.
    return this.#kinds.of(text) === kind ? this.#kinds.literalOf(text, kind) : undefined;
  }

  noticeFor(picked: readonly number[]): string | undefined {
    return mixedTypesNotice(picked.map((at) => this.#columns[at] as ColumnType));
  }
}

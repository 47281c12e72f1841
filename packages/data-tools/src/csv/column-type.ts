import type { CellKind } from "./cell-kinds.ts";
import { excerpt, invalidCsv } from "./csv-errors.ts";

const MAX_COLUMNS_NAMED = 5;

export interface Example {
  text: string;
  line: number;
}

/**
 * A column holds numbers, or booleans, only if all of its cells that are not empty do. Otherwise
 * the id 713752e1 would become a number beside 9f3a0b7c.
 */
export class ColumnType {
  #number: Example | undefined;
  #doubtful: Example | undefined;
  #boolean: Example | undefined;
  #text: Example | undefined;

  constructor(readonly name: string) {}

  see(kind: CellKind, text: string, line: number): void {
    if (kind === "text") this.#text ??= { text, line };
    else if (kind === "number") this.#number ??= { text, line };
    else if (kind === "boolean") this.#boolean ??= { text, line };
    else this.#doubtful ??= { text, line };
  }

  /** What the cells seen so far have in common. */
  get kind(): CellKind | undefined {
    if (this.#text || this.causeOfMix) return "text";
    if (this.#doubtful) return "doubtful";
    return this.#boolean ? "boolean" : this.#number && "number";
  }

  get firstText(): Example | undefined {
    return this.#text;
  }

  /** The first cell that keeps this column's numbers or booleans text. */
  get causeOfMix(): Example | undefined {
    if (this.#number ?? this.#doubtful) return this.#text ?? this.#boolean;
    return this.#boolean && this.#text;
  }

  refuseDoubt(): void {
    if (!this.#doubtful || this.causeOfMix) return;
    const { text, line } = this.#doubtful;
    throw invalidCsv(
      `The number ${text} at line ${line} depends on whether the decimal mark is a point or a comma.`,
      'Set `decimal` to "." or ",".',
    );
  }
}

/** Names the columns whose numbers or booleans stay text, and why. */
export function mixedTypesNotice(columns: readonly ColumnType[]): string | undefined {
  return columnsNotice("Columns of mixed types stay text", columns, (each) => each.causeOfMix);
}

/** A sentence on the columns that have an example to show, if any has. */
export function columnsNotice<Column extends ColumnType>(
  opening: string,
  columns: readonly Column[],
  exampleOf: (column: Column) => Example | undefined,
): string | undefined {
  const concerned = columns.filter(exampleOf);
  if (concerned.length === 0) return undefined;
  const named = concerned.slice(0, MAX_COLUMNS_NAMED).map((column) => {
    const { text, line } = exampleOf(column) as Example;
    return `${excerpt(column.name)} has ${excerpt(text)} at line ${line}`;
  });
  if (concerned.length > named.length) named.push(`${concerned.length - named.length} more`);
  return `${opening}: ${named.join("; ")}.`;
}

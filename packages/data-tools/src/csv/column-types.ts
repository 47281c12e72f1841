import { excerpt, invalidCsv } from "./csv-errors.ts";
import type { Row } from "./split-rows.ts";

/** JSON's own grammar, which leaves 007 and +49 as text. So are codes like 12E345, which overflow. */
const NUMBER_WITH = {
  ".": /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?[0-2]?\d\d?)?$/,
  ",": /^-?(?:0|[1-9]\d*)(?:,\d+)?(?:[eE][+-]?[0-2]?\d\d?)?$/,
};
/** Where semicolons separate cells, 1,5 is often a fraction and 1.234 a thousand. */
const DEPENDS_ON_LOCALE = /^-?(?:(?:0|[1-9]\d*),\d+|[1-9]\d{0,2}\.\d{3})$/;
const BOOLEAN = /^(?:true|false)$/i;
const MAX_COLUMNS_NAMED = 5;

type Kind = "number" | "boolean" | "text";

interface Example {
  text: string;
  line: number;
}

/** A column's first cell of each kind, and its first number whose decimal mark is in doubt. */
type Examples = Record<Kind | "doubtful", Example | undefined>;

/**
 * A column holds numbers, or booleans, only if all of its cells that are not empty do. Otherwise
 * the id 713752e1 would become a number beside 9f3a0b7c. Let it `see` every row first.
 */
export class ColumnTypes {
  readonly #names: readonly string[];
  readonly #columns: readonly Examples[];
  readonly #hasDecimalComma: boolean;
  readonly #number: RegExp;
  readonly #isMarkInDoubt: boolean;

  constructor(names: readonly string[], decimal: "." | "," | undefined, delimiter: string) {
    this.#names = names;
    this.#columns = names.map(() => {
      return { number: undefined, boolean: undefined, text: undefined, doubtful: undefined };
    });
    this.#hasDecimalComma = decimal === ",";
    this.#number = NUMBER_WITH[decimal ?? "."];
    this.#isMarkInDoubt = decimal === undefined && delimiter === ";";
  }

  see({ cells, line }: Row): void {
    for (let at = 0; at < cells.length; at++) {
      const text = (cells[at] as string).trim();
      if (text === "") continue;
      const column = this.#columns[at] as Examples;
      if (this.#isMarkInDoubt && DEPENDS_ON_LOCALE.test(text)) column.doubtful ??= { text, line };
      else if (this.#number.test(text)) column.number ??= { text, line };
      else if (BOOLEAN.test(text)) column.boolean ??= { text, line };
      else column.text ??= { text, line };
    }
  }

  /** The JSON for a cell that is a number, a boolean or empty; nothing for one that stays text. */
  literalOf(cell: string, at: number): string | undefined {
    const text = cell.trim();
    if (text === "") return "null";
    const column = this.#columns[at] as Examples;
    if (causeOfText(column)) return undefined;
    if (column.doubtful) throw markInDoubt(column.doubtful);
    // The cell is tested again, since a file may change between its two readings.
    if (column.boolean) return BOOLEAN.test(text) ? text.toLowerCase() : undefined;
    if (!this.#number.test(text)) return undefined;
    return this.#hasDecimalComma ? text.replace(",", ".") : text;
  }

  /** Names the columns among `picked` whose numbers or booleans stay text, and why. */
  noticeFor(picked: readonly number[]): string | undefined {
    const mixed = picked.filter((at) => {
      const column = this.#columns[at] as Examples;
      return causeOfText(column) && (column.number ?? column.doubtful ?? column.boolean);
    });
    if (mixed.length === 0) return undefined;
    const named = mixed.slice(0, MAX_COLUMNS_NAMED).map((at) => {
      const { text, line } = causeOfText(this.#columns[at] as Examples) as Example;
      return `${excerpt(this.#names[at] as string)} has ${excerpt(text)} at line ${line}`;
    });
    if (mixed.length > named.length) named.push(`${mixed.length - named.length} more`);
    return `Columns of mixed types stay text: ${named.join("; ")}.`;
  }
}

function causeOfText({ text, boolean, number, doubtful }: Examples): Example | undefined {
  return text ?? ((number ?? doubtful) && boolean);
}

function markInDoubt({ text, line }: Example): Error {
  return invalidCsv(
    `The number ${text} at line ${line} depends on whether the decimal mark is a point or a comma.`,
    'Set `decimal` to "." or ",".',
  );
}

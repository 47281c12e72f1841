import { invalidCsv } from "./csv-errors.ts";

/** The JSON for a cell that is a number, a boolean or empty; nothing for one that stays text. */
export type CellTyper = (cell: string, line: number) => string | undefined;

/** JSON's own grammar, which leaves 007 and +49 as text. So are codes like 12E345, which overflow. */
const NUMBER_WITH = {
  ".": /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?[0-2]?\d\d?)?$/,
  ",": /^-?(?:0|[1-9]\d*)(?:,\d+)?(?:[eE][+-]?[0-2]?\d\d?)?$/,
};
/** Where semicolons separate cells, 1,5 is often a fraction and 1.234 a thousand. */
const DEPENDS_ON_LOCALE = /^-?(?:(?:0|[1-9]\d*),\d+|[1-9]\d{0,2}\.\d{3})$/;
const BOOLEAN = /^(?:true|false)$/i;

export function cellTyper(decimal: "." | "," | undefined, delimiter: string): CellTyper {
  const number = NUMBER_WITH[decimal ?? "."];
  const isMarkInDoubt = decimal === undefined && delimiter === ";";
  return (cell, line) => {
    const text = cell.trim();
    if (text === "") return "null";
    if (isMarkInDoubt && DEPENDS_ON_LOCALE.test(text)) {
      throw invalidCsv(
        `The number ${text} at line ${line} depends on whether the decimal mark is a point or a comma.`,
        'Set `decimal` to "." or ",".',
      );
    }
    if (!number.test(text)) return BOOLEAN.test(text) ? text.toLowerCase() : undefined;
    return decimal === "," ? text.replace(",", ".") : text;
  };
}

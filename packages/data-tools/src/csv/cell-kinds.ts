/** JSON's own grammar, which leaves 007 and +49 as text. So are codes like 12E345, which overflow. */
const NUMBER_WITH = {
  ".": /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?[0-2]?\d\d?)?$/,
  ",": /^-?(?:0|[1-9]\d*)(?:,\d+)?(?:[eE][+-]?[0-2]?\d\d?)?$/,
};
/** Where semicolons separate cells, 1,5 is often a fraction and 1.234 a thousand. */
const DEPENDS_ON_LOCALE = /^-?(?:(?:0|[1-9]\d*),\d+|[1-9]\d{0,2}\.\d{3})$/;
const BOOLEAN = /^(?:true|false)$/i;
const NINE = 0x39;

/** A number is "doubtful" where its value depends on a decimal mark that nobody has named. */
export type CellKind = "number" | "doubtful" | "boolean" | "text";

/** Tells what one table's cells look like. They come trimmed, and not empty. */
export class CellKinds {
  readonly #hasDecimalComma: boolean;
  readonly #number: RegExp;
  readonly #isMarkInDoubt: boolean;

  constructor(decimal: "." | "," | undefined, delimiter: string) {
    this.#hasDecimalComma = decimal === ",";
    this.#number = NUMBER_WITH[decimal ?? "."];
    this.#isMarkInDoubt = decimal === undefined && delimiter === ";";
  }

  of(text: string): CellKind {
    if (text.charCodeAt(0) > NINE)
      return text.length <= 5 && BOOLEAN.test(text) ? "boolean" : "text";
    if (this.#isMarkInDoubt && DEPENDS_ON_LOCALE.test(text)) return "doubtful";
    return this.#number.test(text) ? "number" : "text";
  }

  /** A number or a boolean as JSON writes it. */
  literalOf(text: string, kind: CellKind): string {
    if (kind === "boolean") return text.toLowerCase();
    return this.#hasDecimalComma ? text.replace(",", ".") : text;
  }
}

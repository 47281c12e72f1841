/** JSON's own grammar, which leaves 007 and +49 as text. So are codes like 12E345, which overflow. */
const NUMBER_WITH = {
  ".": /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?[0-2]?\d\d?)?$/,
  ",": /^-?(?:0|[1-9]\d*)(?:,\d+)?(?:[eE][+-]?[0-2]?\d\d?)?$/,
};
/** Where semicolons separate cells, 1,5 is often a fraction and 1.234 a thousand. */
const DEPENDS_ON_LOCALE = /^-?(?:(?:0|[1-9]\d*),\d+|[1-9]\d{0,2}\.\d{3})$/;
const BOOLEAN = /^(?:true|false)$/i;
const [MINUS, ZERO, NINE] = [0x2d, 0x30, 0x39];
/** A double holds any 15 digits. */
export const SHORT_NUMBER_CHARS = 15;

/** A number is "doubtful" where its value depends on a decimal mark that nobody has named. */
export type CellKind = "number" | "doubtful" | "boolean" | "text";

/** Tells what one table's cells look like. They come trimmed, and not empty. */
export class CellKinds {
  readonly #hasDecimalComma: boolean;
  readonly #number: RegExp;
  readonly #mark: number | undefined;
  readonly #isMarkInDoubt: boolean;

  constructor(decimal: "." | "," | undefined, delimiter: string) {
    this.#hasDecimalComma = decimal === ",";
    this.#number = NUMBER_WITH[decimal ?? "."];
    this.#isMarkInDoubt = decimal === undefined && delimiter === ";";
    this.#mark = this.#isMarkInDoubt ? undefined : (decimal ?? ".").charCodeAt(0);
  }

  of(text: string): CellKind {
    if (text.charCodeAt(0) > NINE)
      return text.length <= 5 && BOOLEAN.test(text) ? "boolean" : "text";
    if (this.#isMarkInDoubt && DEPENDS_ON_LOCALE.test(text)) return "doubtful";
    return this.#number.test(text) ? "number" : "text";
  }

  /**
   * The value of a number like -12 or 3.50, as nearly all are, and NaN for any other cell. The
   * digits and the power of ten are both exact, so their quotient rounds as `Number` does.
   */
  shortNumber(cell: string, mayHaveFraction: boolean): number {
    const { length } = cell;
    const start = cell.charCodeAt(0) === MINUS ? 1 : 0;
    if (length === start || length > SHORT_NUMBER_CHARS) return Number.NaN;
    let digits = 0;
    let scale = 0;
    for (let at = start; at < length; at++) {
      const code = cell.charCodeAt(at);
      if (code >= ZERO && code <= NINE) {
        const followsLeadingZero = at > start && digits === 0 && scale === 0;
        if (followsLeadingZero) return Number.NaN;
        digits = digits * 10 + (code - ZERO);
        scale *= 10;
      } else if (code === this.#mark && mayHaveFraction && scale === 0 && at > start) scale = 1;
      else return Number.NaN;
    }
    // A scale of 1 is a mark with no digit after it.
    return scale === 1 ? Number.NaN : (start ? -digits : digits) / (scale || 1);
  }

  /** A number or a boolean as JSON writes it. */
  literalOf(text: string, kind: CellKind): string {
    if (kind === "boolean") return text.toLowerCase();
    return this.#hasDecimalComma ? text.replace(",", ".") : text;
  }
}

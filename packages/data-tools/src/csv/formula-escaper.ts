import { excerpt } from "./csv-errors.ts";

/** What a spreadsheet would evaluate, unless it is only a signed number. */
const FORMULA =
  /^(?![+-](?:[.,]?\d[\d.,]*(?:e[+-]?\d+)?%?|Infinity)?$)(?:[\t\r]|\s*[=+\-@＝＋－＠])/i;

/** Keeps the cells of one table from running as formulas, and counts those that it changes. */
export class FormulaEscaper {
  #count = 0;
  #first = "";

  escape(cell: string): string {
    if (!FORMULA.test(cell)) return cell;
    if (this.#count++ === 0) this.#first = cell;
    return `'${cell}`;
  }

  get notice(): string | undefined {
    if (this.#count === 0) return undefined;
    const cells = this.#count === 1 ? "the cell" : `${this.#count} cells, such as`;
    return `Put ' before ${cells} ${excerpt(this.#first)}, which a spreadsheet would run as a formula. Turn \`escapeFormulas\` off only if none will open this.`;
  }
}

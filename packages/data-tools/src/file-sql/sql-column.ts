import { canonicalNumber } from "@toolrail/codecs/json";
import { NumberLiteral } from "@toolrail/core";
import { type CellKind, type CellKinds, SHORT_NUMBER_CHARS } from "../csv/cell-kinds.ts";
import { ColumnType, columnsNotice, type Example, mixedTypesNotice } from "../csv/column-type.ts";
import type { SqlType } from "../sqlite/protocol/messages.ts";
import type { PlainCell } from "../sqlite/protocol/packed-cells.ts";

const INTEGER = /^-?\d+$/;
/** Programs write 1e+05 or 1.0E5. Without a sign or a point, it may as well be part of a hash. */
const LIKE_AN_ID = /^\d+e\d+$/i;
/** Such as $5, 12 %, 1,200.50 or 3,5: text, of which SQLite would add up only the first digits. */
const LIKE_AN_AMOUNT =
  /^(?!-?\d+$)-?(?:\p{Sc}\s?)?-?(?:\d{1,3}(?:[,.'\s]\d{3}){1,6}|\d{1,20})(?:[.,]\d{1,20})?(?:\s?[\p{Sc}%])?$/u;
/** The most that `toExponential` gives. */
const MAX_DIGITS = 101;

/** A column's type in SQLite, which is TEXT too where a number of SQLite's would lose digits. */
export class SqlColumn extends ColumnType {
  /** None until it has had a value. */
  type: SqlType | undefined;
  /** It has given numbers for cells that have since turned out to be text. */
  hasMisread = false;
  /** The first number that keeps it TEXT. */
  tooExact: Example | undefined;
  likeAnId: Example | undefined;
  /** The first number that a REAL column would round. */
  #beyondDouble: Example | undefined;

  /** What to store for a cell of a CSV. */
  readCell(cell: string, kinds: CellKinds, line: number): PlainCell {
    const { type } = this;
    if (type === "INTEGER" || type === "REAL") {
      const number = kinds.shortNumber(cell, type === "REAL");
      if (!Number.isNaN(number)) return number;
    }
    const text = cell.trim();
    if (text === "") return null;
    if (this.causeOfMix) return cell;
    const kind = kinds.of(text);
    return this.read(kind, kind === "text" ? text : kinds.literalOf(text, kind), cell, line);
  }

  /** What to store for a value that is written `text`, and whose number or boolean is `literal`. */
  read(kind: CellKind, literal: string, text: string, line: number): number | string {
    this.see(kind, literal, line);
    if (this.type === "TEXT") return text;
    if (this.kind === "boolean") {
      this.type = "BOOLEAN";
      return literal === "true" ? 1 : 0;
    }
    const number = this.kind === "number" ? this.#readNumber(literal, line) : undefined;
    if (number !== undefined) return number;
    this.hasMisread = this.type !== undefined;
    this.type = "TEXT";
    return text;
  }

  #readNumber(text: string, line: number): number | string | undefined {
    const number = Number(text);
    const isShort = text.length <= SHORT_NUMBER_CHARS && !/e/i.test(text);
    const isInteger = (this.type !== "REAL" || !isShort) && INTEGER.test(text);
    if (!isShort) {
      const example = { text, line };
      if (isInteger && !fits64Bits(text)) return this.#refuse(example);
      // A double holds 2^60 exactly, but would come back as 1152921504606847000.
      const survives = isInteger ? String(number) === text : isHeld(text, number);
      if (!survives) this.#beyondDouble ??= example;
      if (LIKE_AN_ID.test(text)) this.likeAnId ??= example;
    }
    if (isInteger && this.type !== "REAL") {
      this.type = "INTEGER";
      return Number.isSafeInteger(number) ? number : text;
    }
    if (this.#beyondDouble) return this.#refuse(this.#beyondDouble);
    this.type = "REAL";
    return number;
  }

  #refuse(example: Example): undefined {
    this.tooExact = example;
  }
}

/** What a caller could not tell from the result, and might be misled by. */
export function typeNotices(columns: readonly SqlColumn[]): string[] {
  const mixed = mixedTypesNotice(columns);
  return [
    mixed && `${mixed} For arithmetic and order, leave out such cells and CAST the rest.`,
    columnsNotice(
      "Amounts that are not plain numbers stay text, and need replace() and a CAST to be added up",
      columns,
      ({ firstText, causeOfMix }) =>
        !causeOfMix && LIKE_AN_AMOUNT.test(firstText?.text ?? "") ? firstText : undefined,
    ),
    columnsNotice(
      "Columns that would lose digits as numbers stay text, and sort as text without a CAST",
      columns,
      ({ tooExact, causeOfMix }) => (causeOfMix ? undefined : tooExact),
    ),
    columnsNotice(
      "Cells that may be ids are read as numbers, unless `types` is false",
      columns,
      ({ likeAnId, type }) => (type === "REAL" ? likeAnId : undefined),
    ),
  ].filter((notice) => notice !== undefined);
}

function fits64Bits(digits: string): boolean {
  return digits.length <= 20 && BigInt.asIntN(64, BigInt(digits)) === BigInt(digits);
}

/** Whether `text` is a way to write `number`, as both 0.1 and 0.10000000000000001 are. */
function isHeld(text: string, number: number): boolean {
  if (String(number) === text) return true;
  if (!Number.isFinite(number)) return false;
  const canonical = (literal: string): string => canonicalNumber(new NumberLiteral(literal));
  const written = canonical(text);
  if (written === canonical(String(number))) return true;
  const digits = written.replace(/^-|e.*/g, "").length;
  return digits <= MAX_DIGITS && written === canonical(number.toExponential(digits - 1));
}

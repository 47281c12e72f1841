import { type JsonText, jsonPieces, type Pausable } from "@toolrail/codecs/json";
import { NumberLiteral, ToolError } from "@toolrail/core";
import { MAX_ROW_CHARS } from "./csv-errors.ts";

/** The column of a record that is a single string, number or boolean. */
export const SCALAR_COLUMN = "value";

/** A key, or an array's index, with its value as `parseJson` gives it with `exact`. */
type Member = [key: string | number, value: unknown];

/** Takes JSON records for the rows of one table. */
export class RecordCells {
  /** As the first record is. */
  areArrays: boolean | undefined;

  *of(record: JsonText): Pausable<Iterable<Member>> {
    const isArray = record.kind === "array";
    this.areArrays ??= isArray;
    if (isArray !== this.areArrays) throw mixedRecords(record);
    if (record.byteLength > MAX_ROW_CHARS) throw tooLarge(record, `is over ${MAX_ROW_CHARS} bytes`);

    const value = yield* record.parse({ exact: true });
    if (value instanceof Map) return value;
    if (!Array.isArray(value)) return value === null ? [] : [[SCALAR_COLUMN, value]];
    if (value.length > 0 && value.every((cell) => cell instanceof Map)) throw listAsRow(record);
    return value.entries();
  }
}

export function scalarText(value: unknown): string | undefined {
  if (value instanceof NumberLiteral) return value.text;
  if (typeof value !== "object") return String(value);
  return value === null ? "" : undefined;
}

export function* nestedText(value: unknown): Pausable<string> {
  let text = "";
  for (const piece of jsonPieces(value)) {
    if (text !== "") yield;
    text += piece;
  }
  return text;
}

function placeOf({ index, line }: JsonText): string {
  return index === undefined ? `The record at line ${line}` : `The record [${index}]`;
}

function mixedRecords(record: JsonText): ToolError {
  return new ToolError({
    code: "NOT_REPRESENTABLE",
    message: `${placeOf(record)} is ${record.kind === "array" ? "an" : "no"} array, unlike the first.`,
    suggestion: "Make the rows of one table all objects or all arrays.",
  });
}

function listAsRow(record: JsonText): ToolError {
  return new ToolError({
    code: "NOT_REPRESENTABLE",
    message: `${placeOf(record)} is itself a list of records, not a row.`,
    suggestion: "If the input is one JSON array, set `from` to json. Otherwise flatten it first.",
  });
}

export function tooLarge(record: JsonText, problem: string): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `${placeOf(record)} ${problem}, too much for one row.`,
    suggestion: "If the rows are a list inside it, take that list out with object.getattr first.",
  });
}

import type { Table } from "./read-table.ts";
import type { Row } from "./split-rows.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: JSON must escape exactly these.
const NEEDS_ESCAPES = /["\\\x00-\x1f]/;

/**
 * Makes each row a compact JSON object, with the columns at `picked`. It is written as text, since
 * an object would move a column named "2024" to the front and round long numbers.
 */
export function rowJsonWriter(
  { columns, types }: Table,
  picked: readonly number[] = [...columns.keys()],
): (row: Row) => string {
  const keys = picked.map(
    (column, at) => `${at > 0 ? "," : "{"}${JSON.stringify(columns[column])}:`,
  );
  return ({ cells }) => {
    let json = "";
    for (let at = 0; at < keys.length; at++) {
      const column = picked[at] as number;
      const cell = cells[column] as string;
      json += keys[at] + (types?.literalOf(cell, column) ?? quote(cell));
    }
    return `${json}}`;
  };
}

function quote(cell: string): string {
  return NEEDS_ESCAPES.test(cell) ? JSON.stringify(cell) : `"${cell}"`;
}

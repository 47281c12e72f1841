import { rowTooWide } from "./csv-errors.ts";
import { type Dialect, type Row, RowSplitter, usedWidth } from "./split-rows.ts";

export interface Layout {
  dialect: Dialect;
  /** How many cells most rows have. */
  cellCount: number;
  /** How many of those hold something in at least one row. */
  usedWidth: number;
}

/** A table's first lines, as one delimiter splits them. */
export interface SplitSample extends Layout {
  rows: Row[];
  /** The rows that have `cellCount` cells, where that is more than one. */
  regularRows: Row[];
}

export interface Sample {
  text: string;
  line: number;
  literalQuotes: boolean;
  newline: Dialect["newline"];
}

export function readSample(
  { text, line, literalQuotes, newline }: Sample,
  delimiter: string,
  isSpaced = false,
): SplitSample {
  const dialect: Dialect = { delimiter, newline, literalQuotes, isSpaced };
  const { rows, restLine, isTooWide } = new RowSplitter(dialect).split(text + newline, line);
  if (isTooWide && rows.length === 0) throw rowTooWide(restLine);

  const byCellCount = new Map<number, Row[]>();
  let regularRows: Row[] = [];
  for (const row of rows.filter(({ cells }) => cells.length > 1)) {
    const group = byCellCount.get(row.cells.length) ?? [];
    byCellCount.set(row.cells.length, group);
    if (group.push(row) > regularRows.length) regularRows = group;
  }
  const cellCount = regularRows[0]?.cells.length ?? 1;
  const widths = regularRows.map(({ cells }) => usedWidth(cells));
  return { dialect, rows, regularRows, cellCount, usedWidth: Math.max(1, ...widths) };
}

/** The kind of the first line break outside quotes. */
export function newlineOf(text: string): Dialect["newline"] {
  if (!text.includes("\r")) return "\n";
  let isQuoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') isQuoted = !isQuoted && text.includes('"', at + 1);
    else if (isQuoted) continue;
    else if (character === "\n") break;
    else if (character === "\r") return /^\r\r?\n/.test(text.slice(at, at + 3)) ? "\n" : "\r";
  }
  return "\n";
}

/** A header typed as "a, b, c" says that the spaces in the rows below are layout too. */
export function readSampleAsTyped(sample: Sample, delimiter: string): SplitSample {
  const reading = readSample(sample, delimiter);
  const names = reading.rows[0]?.cells.slice(1).filter((cell) => cell !== "") ?? [];
  const isSpaced = names.length > 0 && names.every((name) => name.startsWith(" "));
  return isSpaced ? readSample(sample, delimiter, true) : reading;
}

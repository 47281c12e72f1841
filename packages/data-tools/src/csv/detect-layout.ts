import type { CsvOptions } from "./csv-arguments.ts";
import { invalidCsv, titleAboveHeader } from "./csv-errors.ts";
import type { LineBuffer } from "./line-buffer.ts";
import { type Dialect, type Row, splitRows, usedWidth } from "./split-rows.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE_LINES = 20;
const SAMPLE_CHARS = 16 * 1024;
/** Excel's way to name the delimiter, on a line of its own. */
const DELIMITER_HINT = /^"?sep=([^"\r\n])"?[\r\n]+$/i;

export interface Layout {
  dialect: Dialect;
  /** How many cells most rows have. */
  cellCount: number;
  /** How many of those hold something in at least one row. */
  usedWidth: number;
}

/** The sample as one delimiter splits it. */
interface Reading extends Layout {
  rows: Row[];
  /** The rows that have `cellCount` cells. */
  regularRows: Row[];
}

/** Works out how a table is written from its first lines, and refuses to guess. */
export async function detectLayout(buffer: LineBuffer, options: CsvOptions): Promise<Layout> {
  const hint = DELIMITER_HINT.exec(await buffer.peekLines(1))?.[1];
  await buffer.skipLines(options.skipLines || (hint ? 1 : 0));
  const named = options.delimiter ?? hint;
  const readAll = (sample: string): Reading[] =>
    (named ? [named] : DELIMITERS).map((delimiter) =>
      read(sample, buffer.line, delimiter, options.literalQuotes ?? false),
    );

  // A start that leaves no doubt spares a live stream the wait for a whole sample.
  const [only, rival] = readAll(await buffer.peekLines(2)).filter(splitsFirstRow);
  if (only && !rival && isPlain(only)) return only;

  const reading = choose(readAll(await buffer.peekLines(SAMPLE_LINES, SAMPLE_CHARS)));
  if (options.header !== false && options.skipLines === undefined) refuseTitle(reading);
  return reading;
}

function read(sample: string, line: number, delimiter: string, literalQuotes: boolean): Reading {
  const lineBreak = /\r*\n|\r/.exec(sample.replace(/"[^"]*"|(?<=\r\r)\r+/g, ""))?.[0];
  const dialect: Dialect = { delimiter, newline: lineBreak === "\r" ? "\r" : "\n", literalQuotes };
  const { rows } = splitRows(sample + dialect.newline, dialect, line);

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

function splitsFirstRow({ rows: [first] }: Reading): boolean {
  return first !== undefined && first.cells.length > 1;
}

function isPlain({ regularRows: [first, second], cellCount }: Reading): boolean {
  return first !== undefined && second !== undefined && usedWidth(first.cells) === cellCount;
}

/** False where the delimiter merely occurs in some cells of a single column. */
function isTable(reading: Reading): boolean {
  const { rows, regularRows } = reading;
  if (splitsFirstRow(reading)) return true;
  const body = rows.length - rows.findIndex((row) => row === regularRows[0]);
  return regularRows.length >= 2 && regularRows.length >= body * 0.75;
}

function choose(readings: Reading[]): Reading {
  const compare = (a: Reading, b: Reading): number =>
    b.regularRows.length - a.regularRows.length || b.cellCount - a.cellCount;
  const [best, second] = readings.filter(isTable).sort(compare);
  if (best && second && compare(best, second) === 0) {
    const [one, other] = [best, second].map(({ dialect }) => JSON.stringify(dialect.delimiter));
    throw invalidCsv(
      `Both ${one} and ${other} split line ${best.regularRows[0]?.line} and the rest into ${best.cellCount} columns.`,
      "Name the right one as `delimiter`.",
    );
  }
  return best ?? { ...(readings[0] as Reading), cellCount: 1, usedWidth: 1 };
}

/** A title fills at most half of the table's width, whether or not delimiters pad it. */
function refuseTitle({ rows, usedWidth: tableWidth }: Reading): void {
  const header = rows.find(({ cells }) => usedWidth(cells) * 2 > tableWidth);
  if (header && rows[0] && header !== rows[0]) throw titleAboveHeader(rows[0], header);
}

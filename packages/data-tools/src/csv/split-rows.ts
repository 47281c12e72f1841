import Papa from "papaparse";
import { MAX_ROW_CELLS, MAX_ROW_QUOTES } from "./csv-errors.ts";

const QUOTE = 0x22;

export interface Dialect {
  delimiter: string;
  /** "\n" covers CRLF too, so that a file may mix the two. */
  newline: "\n" | "\r";
  literalQuotes: boolean;
  /** Spaces after a delimiter are layout, as in "a, b, c". */
  isSpaced: boolean;
}

export interface Row {
  cells: string[];
  line: number;
}

interface Split {
  /** Without the empty ones. */
  rows: Row[];
  /** The text from the first row that is unfinished or malformed. */
  rest: string;
  restLine: number;
  /** That row has text after a closing quote, so more input cannot mend it. */
  isMalformed: boolean;
  /** That row has too many cells or quotes to be split. */
  isTooWide: boolean;
}

interface ParsedRow {
  data: [string[]];
  errors: unknown[];
  meta: { cursor: number };
}

/**
 * Papa's core parser which, unlike Papa.parse, can stop before an unfinished row. Keep one for a
 * whole stream: V8 takes each to be long-lived, and with it the rows it has seen.
 */
export class RowSplitter {
  readonly #dialect: Dialect;
  readonly #parser: Papa.Parser;
  #text = "";
  #start = 0;
  #line = 0;
  #rows: Row[] = [];
  #isMalformed = false;

  constructor(dialect: Dialect) {
    const { delimiter, newline, literalQuotes } = dialect;
    const step = (result: ParsedRow): void => this.#take(result);
    // Papa's "fast mode" ignores quotes. Where there are none it is the slower of the two.
    const config = { delimiter, newline, fastMode: literalQuotes, step };
    this.#dialect = dialect;
    this.#parser = new Papa.Parser(config as unknown as Papa.ParseConfig);
  }

  /** The rows of `text` that end in a line break, each with the line it starts on. */
  split(text: string, firstLine: number): Split {
    const { isSpaced, delimiter } = this.#dialect;
    this.#text = isSpaced ? withoutSpacing(text, delimiter) : text;
    this.#start = 0;
    this.#line = firstLine;
    this.#rows = [];
    const wideRow = findWideRow(this.#text, this.#dialect);
    this.#parser.parse(this.#text.slice(0, wideRow), 0, true);
    const rest = this.#text.slice(this.#start);
    return {
      rows: this.#rows,
      rest,
      restLine: this.#line,
      isMalformed: this.#isMalformed,
      isTooWide: wideRow !== undefined,
    };
  }

  #take({ data, errors, meta: { cursor: end } }: ParsedRow): void {
    if (errors.length > 0) {
      this.#isMalformed = true;
      this.#parser.abort();
      return;
    }
    const text = this.#text;
    const cells = data[0];
    if (text[end - 2] === "\r") dropCarriageReturn(cells, text, end);
    // `""` is how a writer says that a row without content is meant.
    const isEmpty = usedWidth(cells) === 0 && !text.slice(this.#start, end).includes('"');
    if (!isEmpty) this.#rows.push({ cells, line: this.#line });
    for (; this.#start < end; this.#line++) {
      this.#start = text.indexOf(this.#dialect.newline, this.#start) + 1;
    }
  }
}

/** How many cells there are, up to the last one with content. */
export function usedWidth(cells: readonly string[]): number {
  let width = cells.length;
  while (width > 0 && cells[width - 1]?.trim() === "") width--;
  return width;
}

/**
 * Where the first row with too many cells or quotes starts. Papa would take seconds to split
 * millions.
 */
function findWideRow(
  text: string,
  { delimiter, newline, literalQuotes }: Dialect,
): number | undefined {
  if (text.length < MAX_ROW_CELLS) return undefined;
  const [first, lineBreak] = [delimiter.charCodeAt(0), newline.charCodeAt(0)];
  let isQuoted = false;
  for (let at = 0, rowStart = 0, cellStart = 0, cells = 1, quotes = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === QUOTE && !literalQuotes && text.charCodeAt(cellStart) === QUOTE) {
      isQuoted = !isQuoted;
      if (++quotes > MAX_ROW_QUOTES) return rowStart;
    } else if (isQuoted) continue;
    else if (code === lineBreak) {
      rowStart = cellStart = at + 1;
      cells = 1;
      quotes = 0;
    } else if (code === first && text.startsWith(delimiter, at)) {
      cellStart = at + delimiter.length;
      if (++cells > MAX_ROW_CELLS) return rowStart;
    }
  }
  return undefined;
}

/** Drops the spaces that open a cell, and leaves what is quoted alone. */
function withoutSpacing(text: string, delimiter: string): string {
  const cellStart = `(?<=^|[${delimiter}\\r\\n]) *((?:"[^"]*"?)+)|(?<=[${delimiter}]) +`;
  return text.replace(new RegExp(cellStart, "g"), "$1");
}

/** The CR of a CRLF ends up in an unquoted last cell. One inside quotes is content. */
function dropCarriageReturn(cells: string[], text: string, end: number): void {
  const last = cells.at(-1) ?? "";
  if (!last.endsWith("\r") || text.endsWith('\r"\r\n', end)) return;
  // Python on Windows writes CR CR LF unless it is told not to.
  cells[cells.length - 1] = last.slice(0, last.endsWith("\r\r") ? -2 : -1);
}

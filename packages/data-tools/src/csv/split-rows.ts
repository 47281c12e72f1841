import Papa from "papaparse";

export interface Dialect {
  delimiter: string;
  /** "\n" covers CRLF too, so that a file may mix the two. */
  newline: "\n" | "\r";
  literalQuotes: boolean;
  /** Spaces after a delimiter are layout, as in "a, b, c". */
  isSpaced: boolean;
}

/**
 * V8 takes literals that live for a whole batch to be long-lived, which doubles the time of a
 * conversion. Hence a class, and a copy of Papa's array.
 */
export class Row {
  readonly cells: string[];
  readonly line: number;

  constructor(cells: string[], line: number) {
    this.cells = cells.slice();
    this.line = line;
  }
}

export interface Split {
  /** Without the empty ones. */
  rows: Row[];
  /** The text from the first row that is unfinished or malformed. */
  rest: string;
  restLine: number;
  /** That row has text after a closing quote, so more input cannot mend it. */
  isMalformed: boolean;
}

interface Step {
  data: [string[]];
  errors: unknown[];
  meta: { cursor: number };
}

/** The rows of `text` that end in a line break, each with the line it starts on. */
export function splitRows(given: string, dialect: Dialect, firstLine: number): Split {
  const { delimiter, newline, literalQuotes } = dialect;
  const text = dialect.isSpaced ? withoutSpacing(given, delimiter) : given;
  const rows: Row[] = [];
  let start = 0;
  let line = firstLine;
  let isMalformed = false;

  function step({ data: [cells], errors, meta: { cursor: end } }: Step): void {
    if (errors.length > 0) {
      isMalformed = true;
      parser.abort();
      return;
    }
    if (text[end - 2] === "\r") dropCarriageReturn(cells, text, end);
    // `""` is how a writer says that a row without content is meant.
    const isEmpty = usedWidth(cells) === 0 && !text.slice(start, end).includes('"');
    if (!isEmpty) rows.push(new Row(cells, line));
    for (; start < end; line++) start = text.indexOf(newline, start) + 1;
  }

  // Papa's core parser, unlike Papa.parse, can stop before an unfinished row.
  const config = { delimiter, newline, fastMode: literalQuotes || undefined, step };
  const parser = new Papa.Parser(config as unknown as Papa.ParseConfig);
  parser.parse(text, 0, true);
  return { rows, rest: text.slice(start), restLine: line, isMalformed };
}

/** How many cells there are, up to the last one with content. */
export function usedWidth(cells: readonly string[]): number {
  let width = cells.length;
  while (width > 0 && cells[width - 1]?.trim() === "") width--;
  return width;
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

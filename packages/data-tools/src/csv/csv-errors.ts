import { ToolError } from "@toolrail/core";
import type { Row } from "./split-rows.ts";

export const MAX_ROW_CHARS: number = 16 * 1024 * 1024;
export const MAX_ROW_CELLS = 100_000;
export const MAX_ROW_QUOTES = 2_000_000;

const QUOTE_ADVICE =
  'A quote inside a quoted cell is written twice (""). If quotes have no special meaning in this table, set `literalQuotes`.';

export function invalidCsv(message: string, suggestion: string): ToolError {
  return new ToolError({ code: "INVALID_CSV", message, suggestion });
}

export function emptyInput(): ToolError {
  return invalidCsv(
    "The input has no rows, not even a header.",
    "Check `skipLines`. In a pipe, check whether the stage before this one failed.",
  );
}

export function brokenQuotes(line: number): ToolError {
  return invalidCsv(
    `The row at line ${line} has a quoted cell that is not closed, or text after its closing quote.`,
    QUOTE_ADVICE,
  );
}

export function rowTooLong(line: number): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The row at line ${line} is longer than ${MAX_ROW_CHARS} characters.`,
    suggestion: `Look there for a quote that is never closed. ${QUOTE_ADVICE}`,
  });
}

export function rowTooWide(line: number): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The row at line ${line} has more than ${MAX_ROW_CELLS} cells or ${MAX_ROW_QUOTES} quotes.`,
    suggestion: "Check that the rows end in line breaks, and name the `delimiter`.",
  });
}

export function titleAboveHeader(title: Row, header: Row): ToolError {
  return invalidCsv(
    `Line ${title.line} (${rowExcerpt(title)}) does not look like a header: the table seems to start at line ${header.line} (${rowExcerpt(header)}).`,
    `To skip a title, set \`skipLines\` to ${header.line - 1}. If line ${title.line} is the header, set \`skipLines\` to ${title.line - 1} and name the \`delimiter\`.`,
  );
}

export function raggedRow(row: Row, first: Row, width: number, delimiter: string): ToolError {
  const cells = row.cells.length === 1 ? "1 cell" : `${row.cells.length} cells`;
  return invalidCsv(
    `Line ${row.line} (${rowExcerpt(row)}) has ${cells} when split at ${JSON.stringify(delimiter)}, but the table that starts at line ${first.line} has ${width}.`,
    "Set `ragged` to fill short rows and keep surplus cells in the last column. If the table starts further down, set `skipLines`; if something else separates its cells, `delimiter`.",
  );
}

export function excerpt(text: string): string {
  return JSON.stringify(text.length > 60 ? `${text.slice(0, 60)}…` : text);
}

function rowExcerpt({ cells }: Row): string {
  return excerpt(cells.slice(0, 20).filter(Boolean).join(" | "));
}

import { parseJson } from "@toolrail/codecs/json";
import { guessNotice } from "@toolrail/codecs/text";
import { type OutputSink, type ToolContext, ToolError } from "@toolrail/core";
import { withFile } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import { withSpool, writeChunks } from "../input/write-chunks.ts";
import type { CsvReadArguments } from "./csv-read.ts";
import { formatRow } from "./format-row.ts";
import { AS_STORED, MORE_ROWS } from "./page-text.ts";
import type { Table } from "./read-table.ts";
import { withTypedTable } from "./read-typed-table.ts";
import { rowJsonWriter } from "./row-json.ts";
import type { Row } from "./split-rows.ts";

const CHARS_PER_WRITE = 64 * 1024;

export type Cell = string | number | bigint | boolean | null;

export interface CsvPage {
  columns: string[];
  rows: Record<string, Cell>[];
  /** More rows follow: go on from `offset` plus the number of `rows`. */
  truncated: boolean;
  /** Present where the file is not Unicode and names no encoding. */
  guessedEncoding?: string;
}

/** A page ends at `limit`, or once it has taken `maxReadBytes` of the file. */
export function readPage(
  args: CsvReadArguments,
  workspace: Workspace,
  context: ToolContext,
): Promise<CsvPage> {
  return withPickedColumns(args, workspace, context, async (table, picked, columns) => {
    const { types } = table;
    // Copying this makes even a column named __proto__ an own property.
    const blank: Record<string, Cell> = Object.fromEntries(columns.map((name) => [name, null]));
    const rows: CsvPage["rows"] = [];
    let heldChars = 0;

    const truncated = await visitPage(table, args, ({ cells }) => {
      const row = { ...blank };
      for (let at = 0; at < picked.length; at++) {
        const column = picked[at] as number;
        const cell = cells[column] as string;
        const literal = types?.literalOf(cell, column);
        row[columns[at] as string] = literal === undefined ? cell : parseLiteral(literal);
      }
      rows.push(row);
      for (const cell of cells) heldChars += cell.length + 1;
      return heldChars < workspace.maxReadBytes;
    });
    return { columns, rows, ...pageFacts(table, truncated) };
  });
}

/**
 * The same page at any size, as JSON or, for a reader, as CSV. A file with a fault prints nothing.
 */
export function streamPage(
  args: CsvReadArguments,
  workspace: Workspace,
  sink: OutputSink,
  context: ToolContext,
): Promise<void> {
  return withPickedColumns(args, workspace, context, (table, picked, columns) =>
    withSpool(async (spool) => {
      const isText = sink.format === "text";
      const rowText = isText
        ? ({ cells }: Row): string =>
            formatRow(
              picked.map((at) => cells[at] as string),
              AS_STORED,
            )
        : rowJsonWriter(table, picked);
      let text = isText
        ? formatRow(columns, AS_STORED)
        : `{"columns":${JSON.stringify(columns)},"rows":[`;
      let separator = isText ? "\n" : "";
      const truncated = await visitPage(table, args, (row) => {
        text += separator + rowText(row);
        separator ||= ",";
        if (text.length < CHARS_PER_WRITE) return true;
        spool.append(Buffer.from(text));
        text = "";
        return true;
      });
      if (!isText) text += `],${JSON.stringify(pageFacts(table, truncated)).slice(1)}`;
      spool.append(Buffer.from(sink.newline ? `${text}\n` : text));
      await writeChunks(spool.chunks(), sink, context.signal);
      if (table.guessedEncoding) context.notice(guessNotice(table.guessedEncoding));
      if (truncated && isText) context.notice(MORE_ROWS);
    }),
  );
}

function withPickedColumns<Result>(
  args: CsvReadArguments,
  workspace: Workspace,
  context: ToolContext,
  use: (table: Table, picked: number[], names: string[]) => Promise<Result>,
): Promise<Result> {
  return withFile(workspace.paths, args.path, (file) => {
    const expectsTabs = /\.tsv$/i.test(args.path);
    const options = { ...args, expectsTabs, reread: () => file.stream() };
    return withTypedTable(file.stream(), options, context.signal, (table) => {
      const positions = new Map(table.columns.map((name, position) => [name, position]));
      // People type "id,name" for two columns.
      const chosen = args.columns?.flatMap((name) =>
        positions.has(name) ? name : name.split(","),
      );
      const names = [...new Set(chosen ?? table.columns)];
      const picked = names.map((name) => positions.get(name) ?? noSuchColumn(name, table));
      const notice = table.types?.noticeFor(picked);
      if (notice) context.notice(notice);
      return use(table, picked, names);
    });
  });
}

/** Hands the page's rows to `take` for as long as it wants more. Tells whether rows are left. */
async function visitPage(
  table: Table,
  { offset, limit }: CsvReadArguments,
  take: (row: Row) => boolean,
): Promise<boolean> {
  let index = 0;
  let isFull = false;
  try {
    for await (const rows of table.batches) {
      for (const row of rows) {
        if (isFull) return true;
        if (index++ >= offset) isFull = !take(row) || index - offset === limit;
      }
    }
    return false;
  } catch (error) {
    // A faulty row just after this page is the next page's error.
    if (isFull && ToolError.from(error).code === "INVALID_CSV") return true;
    throw error;
  }
}

function pageFacts(
  { guessedEncoding }: Table,
  truncated: boolean,
): Omit<CsvPage, "columns" | "rows"> {
  return guessedEncoding ? { truncated, guessedEncoding } : { truncated };
}

function parseLiteral(literal: string): Cell {
  return literal.length < 16 ? JSON.parse(literal) : (parseJson(literal) as Cell);
}

function noSuchColumn(name: string, { columns }: Table): never {
  const shown = columns.slice(0, 100).map((column) => JSON.stringify(column));
  throw new ToolError({
    code: "COLUMN_NOT_FOUND",
    message: `There is no column named ${JSON.stringify(name)}.`,
    suggestion: `Choose \`columns\` from: ${shown.join(", ")}${columns.length > shown.length ? ", …" : "."}`,
  });
}

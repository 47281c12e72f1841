import type { OutputSink } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import { findDatabase } from "./database-file.ts";
import { JsonPrinter } from "./results/json-printer.ts";
import { addBatch, emptyTable, type SqliteChanges, type SqliteTable } from "./results/table.ts";
import { runQuery, runTransaction, type Take } from "./run-request.ts";
import type { ExecuteArguments, QueryArguments } from "./sqlite-tools.ts";

/** Runs a query, and hands over its rows until they come to `maxBytes`. */
export type Query = (maxBytes: number, take: Take) => Promise<void>;

/** A page ends at `limit`, or before it would hold more than `maxReadBytes`. */
export async function queryTable(query: Query, { maxReadBytes }: Workspace): Promise<SqliteTable> {
  const table = emptyTable();
  await query(maxReadBytes, (batch) => addBatch(table, batch));
  return table;
}

export async function printQuery(query: Query, sink: OutputSink): Promise<void> {
  const printer = new JsonPrinter(sink);
  await query(Number.POSITIVE_INFINITY, (batch) => printer.add(batch));
  await printer.end();
}

export async function executeScript(
  { path, sql, params, limit }: ExecuteArguments,
  { paths, maxReadBytes }: Workspace,
  signal: AbortSignal,
): Promise<SqliteChanges> {
  const file = findDatabase(paths, path, "write");
  const page = { offset: 0, limit, maxBytes: maxReadBytes };
  const request = { kind: "execute", path: file.realPath, sql, params, page } as const;
  const table = emptyTable();
  const counts = await runTransaction(request, file, signal, (batch) => addBatch(table, batch));
  return { ...counts, ...table };
}

export function databaseQuery(
  { path, sql, params, offset, limit }: QueryArguments,
  { paths }: Workspace,
  signal: AbortSignal,
): Query {
  return (maxBytes, take) => {
    const file = findDatabase(paths, path, "read");
    const mayRecover = paths.policy.permits(file.realPath, "file", "write");
    const page = { offset, limit, maxBytes };
    const request = { kind: "query", path: file.realPath, sql, params, page, mayRecover } as const;
    return runQuery(request, file, signal, take);
  };
}

import type { OutputSink } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import { findDatabase } from "./database-file.ts";
import type { RowBatch } from "./protocol/messages.ts";
import { JsonPrinter } from "./results/json-printer.ts";
import { addBatch, emptyTable, type SqliteChanges, type SqliteTable } from "./results/table.ts";
import { runQuery, runTransaction } from "./run-request.ts";
import type { ExecuteArguments, QueryArguments } from "./sqlite-tools.ts";

/** A page ends at `limit`, or before it would hold more than `maxReadBytes`. */
export async function queryTable(
  args: QueryArguments,
  workspace: Workspace,
  signal: AbortSignal,
): Promise<SqliteTable> {
  const table = emptyTable();
  await query(args, workspace, workspace.maxReadBytes, signal, (batch) => addBatch(table, batch));
  return table;
}

export async function printQuery(
  args: QueryArguments,
  workspace: Workspace,
  signal: AbortSignal,
  sink: OutputSink,
): Promise<void> {
  const printer = new JsonPrinter(sink);
  await query(args, workspace, Number.POSITIVE_INFINITY, signal, (batch) => printer.add(batch));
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

function query(
  { path, sql, params, offset, limit }: QueryArguments,
  { paths }: Workspace,
  maxBytes: number,
  signal: AbortSignal,
  take: (batch: RowBatch) => void | Promise<void>,
): Promise<void> {
  const file = findDatabase(paths, path, "read");
  const mayRecover = paths.policy.permits(file.realPath, "file", "write");
  const page = { offset, limit, maxBytes };
  const request = { kind: "query", path: file.realPath, sql, params, page, mayRecover } as const;
  return runQuery(request, file, signal, take);
}

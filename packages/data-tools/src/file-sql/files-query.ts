import { extname } from "node:path";
import { type ToolContext, ToolError } from "@toolrail/core";
import { OpenFile } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import { fileVersion, TOO_RECENT } from "@toolrail/workspace/tools";
import type { Query } from "../sqlite/calls.ts";
import type { TableFacts, TableSource } from "../sqlite/protocol/messages.ts";
import { type RunningRequest, runFileQuery } from "../sqlite/run-request.ts";
import type { DataSqlArguments, ReadOptions } from "./data-sql.ts";
import { importTable } from "./import-table.ts";
import { nameTables } from "./name-tables.ts";
import { readFile, type TableFile } from "./read-file.ts";

const QUOTED_BOOLEAN = /'(?:true|false)'/i;
const ABOUT_CONTENT = /^(?:INVALID_|LIMIT_EXCEEDED|NOT_REPRESENTABLE)/;

/** Every file passes the sandbox and is opened, whether or not the worker still has its table. */
export function filesQuery(
  { sql, params, offset, limit, files: given, ...shared }: DataSqlArguments,
  { paths }: Workspace,
  { signal, notice }: ToolContext,
): Query {
  const entries = given.map((entry) => (typeof entry === "string" ? { path: entry } : entry));
  const names = nameTables(entries);

  return async (maxBytes, take) => {
    const now = Date.now();
    const files: TableFile[] = [];

    async function supplyTables(running: RunningRequest): Promise<void> {
      for (const each of files) {
        const kept = await running.receive<TableFacts | undefined>();
        const { columns, notices } = kept ?? (await importFile(running, each, signal));
        for (const text of notices) notice(`${each.file.path}: ${text}`);
        if (columns.some(({ type }) => type === "BOOLEAN") && QUOTED_BOOLEAN.test(sql)) {
          notice(
            `${each.file.path}: A column of booleans equals true or false only without quotes.`,
          );
        }
        running.next();
      }
    }

    try {
      for (const entry of entries) {
        const realPath = paths.validate(entry.path);
        const file = new OpenFile(realPath, paths.display(realPath));
        const extension = extname(entry.path).toLowerCase();
        files.push({ file, extension, options: optionsOf(entry, shared) });
      }
      const tables = files.map((file, at) => sourceOf(file, names[at] as string, now));
      const page = { offset, limit, maxBytes };
      const request = { kind: "file-query", tables, sql, params, page } as const;
      await runFileQuery(request, signal, supplyTables, take);
    } finally {
      for (const { file } of files) file.close();
    }
  };
}

function optionsOf(entry: object, shared: ReadOptions): ReadOptions {
  const isOption = ([key, value]: [string, unknown]): boolean =>
    value !== undefined && key !== "path" && key !== "table";
  return { ...shared, ...Object.fromEntries(Object.entries(entry).filter(isOption)) };
}

function sourceOf({ file, extension, options }: TableFile, name: string, now: number): TableSource {
  const version = fileVersion(file.stats, now);
  const key = JSON.stringify([file.realPath, extension, Object.entries(options).sort()]);
  return { name, key, version: version === TOO_RECENT ? undefined : version };
}

async function importFile(
  running: RunningRequest,
  source: TableFile,
  signal: AbortSignal,
): Promise<TableFacts> {
  try {
    return await importTable(running, (table) => readFile(source, table, signal));
  } catch (cause) {
    if (!ToolError.isInstance(cause) || !ABOUT_CONTENT.test(cause.code)) throw cause;
    // The readers know of one input only, and do not name it.
    const { code, message, suggestion } = cause;
    throw new ToolError({ code, message: `${source.file.path}: ${message}`, suggestion, cause });
  }
}

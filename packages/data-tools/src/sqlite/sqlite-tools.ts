import { defineTool, lazy, type Tool } from "@toolrail/core";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { changesText, moreRowsNotice, tableText } from "./results/result-text.ts";
import type { SqliteChanges, SqliteTable } from "./results/table.ts";

export const TIMEOUT_MS = 30_000;
const DEFAULT_LIMIT = 1000;

const loadCalls = lazy(() => import("./calls.ts"));

type QueryInput = ReturnType<typeof queryInput>;
type ExecuteInput = ReturnType<typeof executeInput>;
type QueryTool = Tool<"sqlite_query", QueryInput, SqliteTable, unknown, never>;
type ExecuteTool = Tool<"sqlite_execute", ExecuteInput, SqliteChanges, unknown, "sql">;
export type QueryArguments = z.output<QueryInput>;
export type ExecuteArguments = z.output<ExecuteInput>;

export function sqliteTools(workspace: Workspace): [QueryTool, ExecuteTool] {
  return [sqliteQueryTool(workspace), sqliteExecuteTool(workspace)];
}

function sqliteQueryTool(workspace: Workspace): QueryTool {
  return defineTool({
    name: "sqlite_query",
    description:
      "Run one read-only SQL statement on a SQLite database. Blobs come as base64. To see its tables: SELECT sql FROM sqlite_schema",
    input: queryInput(),
    effect: "read",
    openWorld: false,
    tags: ["sqlite"],
    timeoutMs: TIMEOUT_MS,
    async execute(args, { signal }) {
      const { databaseQuery, queryTable } = await loadCalls();
      return queryTable(databaseQuery(args, workspace, signal), workspace);
    },
    stream: {
      formats: ["raw", "json"],
      async execute(args, { signal }, sink) {
        const { databaseQuery, printQuery } = await loadCalls();
        return printQuery(databaseQuery(args, workspace, signal), sink);
      },
    },
    toText: tableText,
    whenCut: "Select fewer columns, or a substr() of the long one.",
    command: {
      name: "sqlite.query",
      positionals: ["path", "sql"],
      defaults: { limit: Number.MAX_SAFE_INTEGER },
      notice: moreRowsNotice,
      examples: [
        { path: "app.db", sql: "select sql from sqlite_schema" },
        { path: "app.db", sql: "select * from users where id = ?", params: [7] },
      ],
    },
  });
}

function sqliteExecuteTool(workspace: Workspace): ExecuteTool {
  return defineTool({
    name: "sqlite_execute",
    description:
      "Change a SQLite database, creating it if needed. All the statements are one transaction: if one fails, nothing changes. It cannot be undone afterwards.",
    input: executeInput(),
    effect: "write",
    idempotent: false,
    destructive: true,
    openWorld: false,
    tags: ["sqlite"],
    timeoutMs: TIMEOUT_MS,
    execute: async (args, { signal }) => (await loadCalls()).executeScript(args, workspace, signal),
    toText: (changes, { maxChars }) => changesText(changes, maxChars),
    whenCut: "The change is committed. Use sqlite_query to see the rows.",
    command: {
      name: "sqlite.execute",
      positionals: ["path", "sql"],
      stdin: { field: "sql", as: "text" },
      defaults: { limit: Number.MAX_SAFE_INTEGER },
      examples: [
        { path: "app.db", sql: "create table users (id integer primary key, name text)" },
        { path: "app.db", sql: "insert into users (name) values (?)", params: ["Ada"] },
      ],
    },
  });
}

function queryInput() {
  const aboutSql = "One SELECT, WITH, VALUES, EXPLAIN or reading PRAGMA statement.";
  return z.object({ path: pathArgument(), ...queryArguments(aboutSql) });
}

function executeInput() {
  const aboutSql = "Statements, separated by semicolons. RETURNING gives rows.";
  return z.object({ path: pathArgument(), ...sqlArguments(aboutSql) });
}

function pathArgument(): z.ZodString {
  return z.string().describe("The database file.");
}

export function queryArguments(aboutSql: string) {
  return {
    ...sqlArguments(aboutSql),
    offset: z.int().min(0).default(0).describe("Rows to skip. Use ORDER BY when paging."),
  };
}

function sqlArguments(aboutSql: string) {
  // Bytes and BigInt are for programs. Models see only what JSON can say.
  const value = z
    .custom<null | boolean | number | bigint | string | Uint8Array>(
      isParameter,
      "expected a string, a number, a boolean, null or bytes",
    )
    .meta({ anyOf: ["string", "number", "boolean", "null"].map((type) => ({ type })) });
  return {
    sql: z.string().describe(aboutSql),
    params: z
      .union([z.array(value), z.record(z.string(), value)], {
        error: "expected a list or an object of strings, numbers, booleans, nulls or bytes",
      })
      .optional()
      .describe("Values: a list for ?, or an object for :name. For a blob, bind hex to unhex(?)."),
    limit: z.int().min(1).default(DEFAULT_LIMIT).describe("The most rows to return."),
  };
}

function isParameter(value: unknown): boolean {
  // SQLite would store NaN as NULL.
  if (typeof value === "number") return !Number.isNaN(value);
  if (typeof value === "object") return value === null || value instanceof Uint8Array;
  return ["string", "boolean", "bigint"].includes(typeof value);
}

import type { PackedCells } from "./packed-cells.ts";

/** A value as SQLite stores it. An integer is a BigInt where a number would lose digits. */
export type Cell = null | number | bigint | string | Buffer;

export type Parameter = null | boolean | number | bigint | string | Uint8Array;
export type Parameters = Parameter[] | Record<string, Parameter>;

/** Which rows of a result are wanted. */
export interface Page {
  offset: number;
  limit: number;
  maxBytes: number;
}

export interface QueryRequest {
  kind: "query";
  path: string;
  sql: string;
  params: Parameters | undefined;
  page: Page;
  /** Whether a transaction that a crashed program left half done may be rolled back first. */
  mayRecover: boolean;
}

export interface ExecuteRequest {
  kind: "execute";
  path: string;
  sql: string;
  params: Parameters | undefined;
  page: Page;
}

/**
 * A query on files. For each table in turn the worker answers with its `TableFacts`, or with
 * nothing, to ask for `ImportStep`s. The rows of the result follow.
 */
export interface FileQueryRequest {
  kind: "file-query";
  tables: TableSource[];
  sql: string;
  params: Parameters | undefined;
  page: Page;
}

export interface TableSource {
  /** As the SQL calls it. */
  name: string;
  /** Stands for a file together with the way it is read. */
  key: string;
  /** Without one, the table is neither looked for among those that are kept, nor kept. */
  version: number | undefined;
}

export type SqlType = "INTEGER" | "REAL" | "BOOLEAN" | "TEXT";

export interface TableFacts {
  columns: { name: string; type: SqlType }[];
  notices: string[];
}

export type ImportStep =
  /** A later batch may have more columns. One that has had no value yet has no type. */
  | { step: "rows"; types: (SqlType | undefined)[]; cells: PackedCells }
  | { step: "start-over" }
  | { step: "finish"; facts: TableFacts }
  /** Ends the whole request. */
  | { step: "give-up" };

/** Clears away what a killed request left beside a database. */
interface CleanUpRequest {
  kind: "clean-up";
  path: string;
  after: "query" | "execute";
}

export type SqliteRequest = QueryRequest | ExecuteRequest | FileQueryRequest | CleanUpRequest;

/**
 * Some rows, as one flat list: that crosses between processes several times faster than objects.
 */
export interface RowBatch {
  columns: string[];
  cells: Cell[];
  /** The page ends here, and the result does not. */
  truncated: boolean;
}

export interface Counts {
  changes: number;
  lastInsertRowid: number | bigint;
}

export interface Failure {
  /** SQLite's extended result code, Node's, or a `WorkerError`'s. */
  code: string | undefined;
  message: string;
  /** Only a `WorkerError` has one. */
  suggestion?: string | undefined;
  /** The start of the statement that failed, where there are several. */
  statement: string | undefined;
}

/**
 * The worker runs a request as a generator, and answers each message with what that yields next.
 */
export type ParentMessage = SqliteRequest | ImportStep | "next";
export type Reply<Value = unknown> = { done: boolean; value: Value } | { failure: Failure };

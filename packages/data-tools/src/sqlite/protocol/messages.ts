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

/** Clears away what a killed request left beside a database. */
interface CleanUpRequest {
  kind: "clean-up";
  path: string;
  after: "query" | "execute";
}

export type SqliteRequest = QueryRequest | ExecuteRequest | CleanUpRequest;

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
export type ParentMessage = SqliteRequest | "next";
export type Reply<Value = unknown> = { done: boolean; value: Value } | { failure: Failure };

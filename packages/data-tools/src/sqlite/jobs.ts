/** A value as SQLite stores it. An integer is a BigInt where a number would lose digits. */
export type Cell = null | number | bigint | string | Buffer;

export interface Statement {
  /** Its first word, in capitals. */
  keyword: string;
  sql: string;
  /** The values of its bare question marks, and those of its other parameters by name. */
  values: [anonymous: Cell[], named: Record<string, Cell>];
}

/** Which rows of a result are wanted. */
export interface Page {
  offset: number;
  limit: number;
  maxBytes: number;
}

export interface QueryJob {
  kind: "query";
  path: string;
  statement: Statement;
  page: Page;
  /** Whether a transaction that a crashed program left half done may be rolled back first. */
  mayRecover: boolean;
}

export interface ExecuteJob {
  kind: "execute";
  path: string;
  statements: Statement[];
  foreignKeys: boolean;
  page: Page;
}

/** Clears away what a killed job left beside a database. */
export interface CleanUpJob {
  kind: "clean-up";
  path: string;
  after: "query" | "execute";
}

export type Job = QueryJob | ExecuteJob | CleanUpJob;

/** Some rows, as one flat list: that crosses between processes several times faster than objects. */
export interface Batch {
  columns: string[];
  cells: Cell[];
  /** The page ends here, and the result does not. */
  truncated: boolean;
}

export interface Executed {
  changes: number;
  lastInsertRowid: number | bigint;
  /** What the last statement with a result gave. */
  batches: Batch[];
}

export interface Failure {
  /** SQLite's extended result code, Node's, or a `WorkerError`'s. */
  code: string | undefined;
  message: string;
  /** The start of the statement that failed, where there are several. */
  statement: string | undefined;
}

/** A job is a generator in the worker. Each request gets one reply: the generator's next step. */
export type Request = Job | "next";
export type Reply<Value = unknown> = { done: boolean; value: Value } | { failure: Failure };

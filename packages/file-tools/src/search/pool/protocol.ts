import type { Query } from "../scan/search-file.ts";
import type { PackedScan } from "./packed-scan.ts";

// A task goes to every worker, and the first to write its thread id into the claim does it. So no
// task waits behind a slow one, and no worker waits for the main thread.
export const UNCLAIMED = 0;
export const WITHDRAWN = -1;

export const PATH_SEPARATOR = "\0";

export interface FileBatch {
  /** One string crosses threads much faster than many. */
  readonly paths: string;
  readonly index: SharedArrayBuffer;
  /** Without this, the files are to be indexed. */
  readonly search?: { readonly query: Query; readonly limit: number };
}

export interface Task extends FileBatch {
  readonly id: number;
  readonly claim: Int32Array;
}

export interface Reply {
  readonly id: number;
  readonly scan?: PackedScan | undefined;
  readonly error?: unknown;
}

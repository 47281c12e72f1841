import type { ByteSource, ToolContext } from "@toolrail/core";
import type { Change } from "../plan/change.ts";
import type { Staged } from "../staging/staging.ts";
import type { ChangeRecord } from "../store/format.ts";

/** What a change needs of the call that makes it. One outside any run has only a state. */
export type ChangeContext = Pick<ToolContext, "state"> & Partial<ToolContext>;

export interface ChangeRequest {
  readonly tool: string;
  /** Real paths that the sandbox allows. They are locked, and so is all that lies below them. */
  readonly paths: readonly string[];
  /** The paths that the call named, if it found `paths` by itself and may find others next time. */
  readonly named?: readonly string[] | undefined;
  /** What makes a call to these paths the same call. Repeating the latest one changes nothing. */
  readonly repeatKey?: unknown;
  /** The content hash that the first path must have. */
  readonly expectedHash?: string | undefined;
  /** The plan runs with all its checks, and is then dropped. */
  readonly dryRun?: boolean | undefined;
  /** With false, no old content is kept. The sandbox's `createBackup` says the same for all. */
  readonly backup?: boolean | undefined;
  /** A stream for the first path. It is staged before the lock is taken, as it may take any time. */
  readonly incoming?: Incoming | undefined;
  /** The id of the change that this one reverts. */
  readonly undoes?: string | undefined;
  /** The undo may override later changes. */
  readonly forced?: boolean | undefined;
  /** What it takes back of a run. It is asked for after the plan has run. */
  readonly reverts?: (() => ChangeRecord["reverts"]) | undefined;
}

export interface Incoming {
  readonly content: ByteSource;
  /** It is going to be the file, byte for byte, and so is staged beside it. */
  readonly renamed: boolean;
}

export interface ChangeOutcome {
  readonly changed: boolean;
  /** What history knows it by, if it landed. */
  readonly id?: string | undefined;
  /** The plan did not run, because this same call made the latest change. */
  readonly repeated: boolean;
  /** After a repeat: the content hash of the first path. */
  readonly repeatedHash?: string | undefined;
  backupPath(path: string): string | undefined;
}

/** It runs under the lock, and abandons the change by throwing. */
export type Plan<Value = unknown> = (
  change: Change,
  incoming: Staged | undefined,
) => Promise<Value> | Value;

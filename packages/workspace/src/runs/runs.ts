import type { HistoryItem } from "../undo/list-history.ts";

/**
 * ```ts
 * console.log(await workspace.runs.diff());
 * await workspace.runs.revert({ run: conversationId });
 * ```
 * What agents' runs did here, for their owner. Each takes a run's id in place of its options too.
 */
export interface Runs {
  /** The run that last changed this project comes first. */
  list(options?: ListOptions): Promise<RunList>;
  show(options?: string | RunQuery): Promise<RunDetails>;
  /** The run's net effect as a git diff. Lines that start with `#` say what it leaves out. */
  diff(options?: string | DiffOptions): Promise<string>;
  /** Takes the run's work back in one change, and keeps what others have changed meanwhile. */
  revert(options?: string | RevertOptions): Promise<RevertResult>;
}

export interface RunQuery {
  /** Default: the latest agent's run that changed this project. */
  run?: string | undefined;
  scope?: string | undefined;
  signal?: AbortSignal | undefined;
}

export interface ListOptions extends Omit<RunQuery, "run"> {
  /** Default: 20. */
  limit?: number | undefined;
}

export interface RunPart extends RunQuery {
  /** The last change to keep: only those after it count. */
  to?: string | undefined;
  /** Only these files or folders. */
  path?: string | readonly string[] | undefined;
}

export interface DiffOptions extends RunPart {
  /** Only the counts of lines for each file. */
  stat?: boolean | undefined;
}

export interface RevertOptions extends RunPart {
  dryRun?: boolean | undefined;
  /** Overrides others' work where it conflicts, and passes over what cannot be brought back. */
  force?: boolean | undefined;
}

export interface RunSummary {
  id: string;
  scope: string | undefined;
  client: string | undefined;
  /** Of its first and its latest change, in ISO 8601, UTC. */
  startedAt: string;
  endedAt: string;
  /** Its net effect on the files as they are now. */
  files: number;
  added: number;
  removed: number;
  /** All that it changed has been reverted or undone. */
  reverted: boolean;
}

export interface RunList {
  runs: RunSummary[];
  truncated: boolean;
}

/** A call of a writing tool that went around the workspace. */
export interface IrreversibleCall {
  tool: string;
  callId: string;
  time: string;
}

export interface RunDetails extends RunSummary {
  /** Oldest first. */
  changes: {
    /** The id that `to` and `undo` take. */
    change: string;
    time: string;
    tool: string;
    callId: string | undefined;
    files: { path: string; action: HistoryItem["action"]; undone: boolean }[];
  }[];
  irreversible: IrreversibleCall[];
}

export interface RevertResult {
  run: string;
  /** False if nothing was left to revert, and in a dry run. */
  changed: boolean;
  /** The id that `undo` takes to put the run's work back. */
  change: string | undefined;
  files: { path: string; action: "restored" | "removed" }[];
  /** With `force`: where others' work was overridden, or the run's could not be taken back. */
  conflicts: string[];
  irreversible: IrreversibleCall[];
}

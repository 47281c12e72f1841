import type { FileState } from "../disk/file-state.ts";

/** What one change did to one path. */
export interface Entry {
  /** Real and absolute. */
  readonly path: string;
  readonly before: FileState | null;
  after: FileState | null;
  /** The name of the `.bak` file with the content that the change took away. */
  backup?: string | undefined;
  /**
   * Absent where the path was simply created, replaced or deleted. `contents` marks a folder that
   * the call named, when only things in it changed; `unchanged`, a path that an undo found as it was.
   */
  kind?: "append" | "truncate" | "rename" | "contents" | "unchanged" | undefined;
  /** The other end of a move. */
  partner?: string | undefined;
  /** For an append: the hash of the 4 KB before it, which tells the file from a rotated one. */
  seam?: string | undefined;
  /** For an undo: the stamp that this content had before the undone change took it away. */
  restores?: string | undefined;
}

export interface ChangeHeader {
  /** Sorts by time. */
  readonly id: string;
  readonly tool: string;
  /** The hash of the call, where repeating it must change nothing. */
  readonly call?: string | undefined;
  /** For an undo: the id of the change that it reverts. */
  readonly undoes?: string | undefined;
}

/** A whole change: from `changes/<id>.jsonl`. */
export interface ChangeRecord extends ChangeHeader {
  readonly version: number;
  /** For a command that a person ran: its first root. */
  readonly commandIn?: string | undefined;
  readonly run?: RunName | undefined;
  readonly callId?: string | undefined;
  /** For an undo: it was allowed to override later changes. */
  readonly forced?: boolean | undefined;
  /** For a revert: the run that it takes back, and how much of it. */
  readonly reverts?: (RevertedPart & { readonly run: RunName }) | undefined;
  /** The missing parent folders that were made on the way. */
  readonly parents: readonly string[];
  readonly entries: readonly Entry[];
}

/** One line of a path's log, `files/<hash of the path>.jsonl`. */
export interface LogLine extends ChangeHeader, Entry {
  /** The line also stands for the change's entries below this path, which get none of their own. */
  readonly holdsOthers?: true | undefined;
}

/** A run is known by its scope and id together. */
export interface RunName {
  readonly id: string;
  readonly scope?: string | undefined;
  readonly client?: string | undefined;
}

export interface RevertedPart {
  /** The change that was kept, with all before it. */
  readonly after?: string | undefined;
  /** Only these paths and what is below them. */
  readonly paths?: readonly string[] | undefined;
}

/** One line of a run's log, `runs/<hash of its id>-<hash of its scope>.jsonl`. */
export interface RunLine {
  readonly run: RunName;
  /** A change's id. For a `bypass` it only gives the time. */
  readonly id: string;
  /** The path that holds all that was changed, if that is known. */
  readonly within?: string | undefined;
  /** The change is somebody's revert of this run. */
  readonly reverts?: RevertedPart | undefined;
  /** No change, but a call of a writing tool that went around the workspace. */
  readonly bypass?: { readonly tool: string; readonly callId: string } | undefined;
}

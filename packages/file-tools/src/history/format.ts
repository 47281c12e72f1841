import type { FileState } from "../change/file-state.ts";

/** What one change did to one path. */
export interface Entry {
  /** Real and absolute. */
  readonly path: string;
  readonly before: FileState | null;
  after: FileState | null;
  /** The name of the `.bak` file with the content that the change took away. */
  backup?: string | undefined;
  /** Absent where the path was simply created, replaced or deleted. */
  kind?: "append" | "truncate" | "rename" | "contents" | "unchanged" | undefined;
  /** The other end of a move. */
  partner?: string | undefined;
  /** For an append: the hash of the old content's last bytes, to recognise the place by. */
  seam?: string | undefined;
  /** For an undo: the stamp that the restored content had before. */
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
  /** The missing parent folders that were made on the way. */
  readonly parents: readonly string[];
  readonly entries: readonly Entry[];
}

/** One line of `files/<hash of the path>.jsonl`. A change counts once it is there. */
export interface LogLine extends ChangeHeader, Entry {
  /** The line also stands for the change's entries below this path, which get none of their own. */
  readonly holdsOthers?: true | undefined;
}

const TIME_DIGITS = 9;
let lastTime = 0;
let sequence = 0;

/**
 * The time, a count within that millisecond and a random part, all in base 36. It sorts after
 * `earlier` even if the clock has been set back.
 */
export function newChangeId(earlier = ""): string {
  const now = Date.now();
  sequence = now === lastTime ? sequence + 1 : 0;
  lastTime = now;
  let start = digits(now, TIME_DIGITS) + digits(sequence, 2);
  const earlierStart = earlier.slice(0, start.length);
  if (start <= earlierStart) {
    const count = Number.parseInt(earlierStart.slice(TIME_DIGITS), 36) + 1;
    start = digits(timeOf(earlier) + count / 36 ** 2, TIME_DIGITS) + digits(count % 36 ** 2, 2);
  }
  return start + digits(Math.random() * 36 ** 6, 6);
}

export function timeOf(changeId: string): number {
  return Number.parseInt(changeId.slice(0, TIME_DIGITS), 36);
}

function digits(value: number, count: number): string {
  return Math.floor(value).toString(36).padStart(count, "0");
}

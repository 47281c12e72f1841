// How a stage's failure reaches the next one. On Linux both ends of a pipe are one inode, so the
// writer marks that inode and the reader looks at it once its input has ended. The mark goes with
// the pipe: nothing is stored anywhere, and no other pipe can inherit it.
import { fchmodSync, fstatSync, futimesSync, readlinkSync } from "node:fs";

/** In the sticky and execute bits of the pipe's mode, which mean nothing to a pipe. */
const MARKS = { none: 0, started: 0o1001, writing: 0o1010, failed: 0o1100 } as const;
const MARK_BITS = 0o1111;

/**
 * A named FIFO outlives its use, so its mark has to say when it was made: the time of the failure,
 * set back by so many years that no real modification time can pass for it.
 */
const FIFO_BACKDATING_MS = 2 ** 40;

type Mark = keyof typeof MARKS;

let stdoutKind: PipeKind | undefined;
let hasOutput = false;
/** Several commands can write to one pipe, as in `(a; b) | c`. None clears another's `writing`. */
let ownsMark = false;

/** From now on stdout counts as failed until the process exits with 0, so a kill counts too. */
export function signalStatusOnStdout(): void {
  if (stdoutKind) return;
  stdoutKind = pipeKind(1);
  if (stdoutKind === "anonymous") replaceMark(["none"], "started");
  if (stdoutKind) process.once("exit", (code) => (code === 0 ? signalSuccess() : signalFailure()));
}

/** Call this before each write to stdout. */
export function noteOutput(): void {
  if (hasOutput) return;
  hasOutput = true;
  if (stdoutKind === "anonymous") ownsMark = replaceMark(["none", "started"], "writing");
}

/**
 * Whether a command that wrote to the pipe has failed or was killed. Ask at the end of the input.
 * One that wrote nothing spoils nothing that others wrote, as `b` does in `(a || b) | c`.
 */
export function hasWriterFailed(fd: number, isEmpty: boolean): boolean {
  const kind = pipeKind(fd);
  if (!kind) return false;
  const { mode, mtimeMs } = fstatSync(fd);
  if (kind === "named") {
    const failedAt = Math.round(mtimeMs) + FIFO_BACKDATING_MS;
    return performance.timeOrigin < failedAt && failedAt <= Date.now();
  }
  const mark = markIn(mode);
  return mark === "started" ? isEmpty : mark !== "none";
}

function signalSuccess(): void {
  if (stdoutKind === "anonymous")
    replaceMark(ownsMark ? ["started", "writing"] : ["started"], "none");
}

function signalFailure(): void {
  if (!hasOutput) return;
  if (stdoutKind === "anonymous") replaceMark(["none", "started", "writing"], "failed");
  else ifPermitted(() => futimesSync(1, new Date(), new Date(Date.now() - FIFO_BACKDATING_MS)));
}

function replaceMark(expected: readonly Mark[], mark: Mark): boolean {
  return (
    ifPermitted(() => {
      const { mode } = fstatSync(1);
      if (!expected.includes(markIn(mode))) return false;
      fchmodSync(1, (mode & 0o666) | MARKS[mark]);
      return true;
    }) ?? false
  );
}

function markIn(mode: number): Mark {
  return (
    (Object.keys(MARKS) as Mark[]).find((mark) => MARKS[mark] === (mode & MARK_BITS)) ?? "none"
  );
}

type PipeKind = "anonymous" | "named";

/** Undefined for anything else, and on systems without Linux's /proc. */
function pipeKind(fd: number): PipeKind | undefined {
  if (!fstatSync(fd).isFIFO()) return undefined;
  const target = ifPermitted(() => readlinkSync(`/proc/self/fd/${fd}`));
  if (target === undefined) return undefined;
  return target.startsWith("pipe:") ? "anonymous" : "named";
}

/** Another user's pipe cannot be marked. It then carries no status, like any other program's. */
function ifPermitted<Result>(act: () => Result): Result | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

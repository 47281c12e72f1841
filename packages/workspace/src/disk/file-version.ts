import { lstatSync, type Stats } from "node:fs";

/** Kernels stamp files from a clock that ticks every 1 to 16 ms; exFAT keeps steps of 10 ms. */
const FINE_MARGIN_MS = 50;
/** FAT keeps steps of two seconds; HFS+, ext3 and some network mounts keep whole seconds. */
const COARSE_MARGIN_MS = 2000 + FINE_MARGIN_MS;

/** The version of a file that may still change without its metadata showing it. */
export const TOO_RECENT = 0;

export type VersionStats = Pick<Stats, "dev" | "ino" | "size" | "mtimeMs" | "ctimeMs">;

/**
 * One number that stands for a version of a file or folder, so that a `Float64Array` holds a
 * tree's. Take it before reading the content, with a `now` from before `stats` were taken.
 *
 * The change time cannot be set back, and the inode reveals a replacement. But a second change
 * within one tick of the file system's clock leaves both as they were, so, as in git, a file that
 * changed too recently proves nothing: it is `TOO_RECENT`.
 */
export function fileVersion(stats: VersionStats, now: number): number {
  const { dev, ino, size, mtimeMs, ctimeMs } = stats;
  if (isRecent(ctimeMs, now) || (mtimeMs < now + COARSE_MARGIN_MS && isRecent(mtimeMs, now))) {
    return TOO_RECENT;
  }
  fields[0] = dev;
  fields[1] = ino;
  fields[2] = size;
  fields[3] = mtimeMs;
  fields[4] = ctimeMs;
  return hashFields();
}

/** Whether what was read at the version `before` is still what is there at `current`. */
export function isUnchanged(before: number, current: number): boolean {
  return before !== TOO_RECENT && before === current;
}

/** The version of whatever is at a path now. One that cannot be examined is `TOO_RECENT`. */
export function versionAt(realPath: string, now: number = Date.now()): number {
  try {
    const stats = lstatSync(realPath, { throwIfNoEntry: false });
    return stats ? fileVersion(stats, now) : TOO_RECENT;
  } catch {
    return TOO_RECENT;
  }
}

function isRecent(timeMs: number, now: number): boolean {
  return now - timeMs < (timeMs % 1000 === 0 ? COARSE_MARGIN_MS : FINE_MARGIN_MS);
}

const fields = new Float64Array(5);
const words = new Int32Array(fields.buffer);

/** 52 well-mixed bits, and never `TOO_RECENT`. */
function hashFields(): number {
  let low = 0;
  let high = 0;
  for (const word of words) {
    low = Math.imul(low ^ word, 0x9e3779b1);
    low ^= low >>> 15;
    high = Math.imul(high ^ word, 0x85ebca6b) + low;
    high ^= high >>> 13;
  }
  return (high >>> 12) * 2 ** 32 + (low >>> 0) + 1;
}

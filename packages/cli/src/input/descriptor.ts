import { constants, fstatSync, lstatSync, readdirSync, type Stats, statSync } from "node:fs";

/** Something that the shell has opened for the command to read. */
export interface Descriptor {
  readonly fd: number;
  /** As the user wrote it. */
  readonly name: string;
  /** It is a file with a path of its own, as after `< notes.txt`, which a sandbox can judge. */
  readonly hasPath?: boolean;
}

export const STDIN: Descriptor = { fd: 0, name: "stdin" };

const DESCRIPTOR_NAME = /^\/(?:dev\/stdin|(?:dev|proc\/self)\/fd\/(\d+))$/;

/**
 * What /dev/stdin, or the /dev/fd/63 of a `<(…)`, stands for. Only these very names count, never a
 * link to them. Undefined for a descriptor that is closed, a folder, a device or an output.
 */
export function descriptorNamed(name: unknown): Descriptor | undefined {
  const match = typeof name === "string" && DESCRIPTOR_NAME.exec(name);
  if (!match) return undefined;
  const fd = Number(match[1] ?? STDIN.fd);
  if (fd === 1 || fd === 2) return undefined;
  try {
    const stats = fstatSync(fd);
    // A long here-document is a file that has already been deleted.
    if (stats.isFile()) return { fd, name: match[0], hasPath: stats.nlink > 0 };
    const isInput = stats.isFIFO()
      ? !holdsWriteEnd(stats)
      : stats.isSocket() || isNoInput(fd, stats);
    return isInput ? { fd, name: match[0] } : undefined;
  } catch {
    return undefined;
  }
}

/** Such a pipe would never end: it is a `>(…)`, or one of Node's own. Only Linux tells. */
function holdsWriteEnd({ dev, ino }: Stats): boolean {
  if (process.platform !== "linux") return false;
  return readdirSync("/proc/self/fd").some((fd) => {
    const link = `/proc/self/fd/${fd}`;
    const target = statSync(link, { throwIfNoEntry: false });
    return target?.dev === dev && target.ino === ino && lstatSync(link).mode & constants.S_IWUSR;
  });
}

/** As under cron. */
function isNoInput(fd: number, stats: Stats): boolean {
  return fd === STDIN.fd && stats.isCharacterDevice() && stats.rdev === statSync("/dev/null").rdev;
}

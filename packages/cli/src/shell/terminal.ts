import { fstatSync, statSync } from "node:fs";

/** `node:tty` is slow to load, so it is asked only about a device other than /dev/null. */
export async function isTerminal(fd: number): Promise<boolean> {
  const stats = fstatSync(fd);
  if (!stats.isCharacterDevice()) return false;
  if (stats.rdev === statSync("/dev/null", { throwIfNoEntry: false })?.rdev) return false;
  return (await import("node:tty")).isatty(fd);
}

import { fstatSync } from "node:fs";

/** Asks `node:tty`, which is slow to load, only about a device. */
export async function isTerminal(fd: number): Promise<boolean> {
  return fstatSync(fd).isCharacterDevice() && (await import("node:tty")).isatty(fd);
}

/** Lets whoever may read a file run it too, or nobody. The rest of its mode stays. */
export function withExecutable(mode: number, executable: boolean): number {
  return executable ? mode | ((mode & 0o444) >> 2) : mode & ~0o111;
}

/** Whether this is one of Node's errors with one of these codes, such as "ENOENT". */
export function hasErrno(error: unknown, ...codes: string[]): boolean {
  return codes.includes((error as NodeJS.ErrnoException | undefined)?.code ?? "");
}

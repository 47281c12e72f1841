/** The name of a temporary file that a change keeps beside its target. */
export function stagingName(changeId: string, index: number): string {
  return `.toolrail-${changeId}-${index}.tmp`;
}

/** Whether a name is that of a change under way, which is none of the user's files. */
export function isStagingName(name: string): boolean {
  return /^\.toolrail-[0-9a-z]+-\d+\.tmp$/.test(name);
}

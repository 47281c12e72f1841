const STATUSES = { A: "added", D: "deleted", M: "modified", R: "renamed", U: "unmerged" } as const;

export interface ChangedFile {
  path: string;
  status: (typeof STATUSES)[keyof typeof STATUSES];
  /** The old path of a renamed file. */
  from?: string;
}

/** From git's letter. A change of type, as from a file to a link, is a modification. */
export function statusOf(letter: string): ChangedFile["status"] {
  return STATUSES[letter as keyof typeof STATUSES] ?? "modified";
}

export function describeChange({ path, status, from }: ChangedFile): string {
  return `${status} ${from === undefined ? "" : `${from} -> `}${path}`;
}

import { REPEATED_TEXT } from "@toolrail/workspace/tools";

export interface TextChange {
  /** False also after a dry run and a repeated call. */
  changed: boolean;
  /** The same call made the latest change, so it was not made again. */
  repeated: boolean;
  /** What did not match exactly as given, and what was done about it. */
  notes: string[];
}

/** The text of a result. Notes come before `details`, which may be long enough to be cut. */
export function describeChange(
  { changed, repeated, notes }: TextChange,
  done: string,
  details: string,
): string {
  if (repeated) return REPEATED_TEXT;
  if (!changed && details === "") return ["Nothing needed changing.", ...notes].join("\n");
  return [changed ? done : "Dry run: nothing was changed.", ...notes, details].join("\n");
}

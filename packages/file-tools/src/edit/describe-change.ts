import { REPEATED_TEXT } from "@toolrail/workspace/tools";

const MAX_NOTES_SHOWN = 20;

export interface TextChange {
  /** False also after a dry run and a repeated call. */
  changed: boolean;
  /** The same call was made before, and its effect is still there, so it was not made again. */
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
  if (repeated) return `${REPEATED_TEXT} To make it a second time, give other lines around it.`;
  const shown = notes.slice(0, MAX_NOTES_SHOWN);
  if (notes.length > shown.length)
    shown.push(`There are ${notes.length - shown.length} more notes.`);
  if (!changed && details === "") return ["Nothing needed changing.", ...shown].join("\n");
  return [changed ? done : "Dry run: nothing was changed.", ...shown, details].join("\n");
}

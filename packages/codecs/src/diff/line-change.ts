/** The old lines from `oldStart` up to `oldEnd` become the new ones from `newStart` to `newEnd`. */
export interface LineChange {
  oldStart: number;
  oldEnd: number;
  newStart: number;
  newEnd: number;
}

/** Appends a change, joining it to the last one if no unchanged line lies between them. */
export function addChange(changes: LineChange[], change: LineChange): void {
  const last = changes.at(-1);
  if (last?.oldEnd === change.oldStart) {
    last.oldEnd = change.oldEnd;
    last.newEnd = change.newEnd;
  } else {
    changes.push(change);
  }
}

/** The old line that a change's `index`th new line stands in for, or the line after an insertion. */
export function counterpart({ oldStart, oldEnd }: LineChange, index: number): number {
  return Math.max(oldStart, Math.min(oldStart + index, oldEnd - 1));
}

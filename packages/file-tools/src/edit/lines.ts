export const BOM = "\uFEFF";
export const MAX_PLACES_LISTED = 10;

export function withoutEnding(line: string): string {
  const end = line.endsWith("\n") ? line.length - 1 : line.length;
  return line.slice(0, line[end - 1] === "\r" ? end - 1 : end);
}

export function indentOf(line: string): string {
  return line.slice(0, line.search(/[^ \t]|$/));
}

export function isBlank(line: string): boolean {
  return line.trim() === "";
}

/**
 * Tells which ending new lines take at an offset: that of the line there, or of the last line
 * that has one. Undefined in a text without any.
 */
export function lineEndingsOf(text: string): (offset: number) => string | undefined {
  const lastBreak = text.lastIndexOf("\n");
  if (lastBreak === -1) {
    const ending = text.includes("\r") ? "\r" : undefined;
    return () => ending;
  }
  // Remembered, so that many edits on one very long line search it only once.
  let searchedFrom = 0;
  let nextBreak = -1;
  return (offset) => {
    if (offset < searchedFrom || offset > nextBreak) {
      searchedFrom = offset;
      nextBreak = text.indexOf("\n", Math.min(offset, lastBreak));
    }
    return text[nextBreak - 1] === "\r" ? "\r\n" : "\n";
  };
}

/** Such as "lines 3, 8 and 21". */
export function listLines(numbers: readonly number[], unit = "line"): string {
  const shown: (number | string)[] = [...new Set(numbers.slice(0, MAX_PLACES_LISTED))];
  if (numbers.length > MAX_PLACES_LISTED) shown.push("more");
  const last = shown.pop();
  return shown.length === 0 ? `${unit} ${last}` : `${unit}s ${shown.join(", ")} and ${last}`;
}

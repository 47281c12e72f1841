export const BOM = "\uFEFF";
export const MAX_PLACES_LISTED = 10;

/** What ends a line: LF, with or without a CR before it, or CR in a text that has no LF at all. */
export function lineBreakOf(text: string): "\n" | "\r" {
  return text.includes("\n") || !text.includes("\r") ? "\n" : "\r";
}

/** Each line keeps its ending, so that joining them gives `text` back. */
export function splitLines(text: string, lineBreak = "\n"): string[] {
  const lines: string[] = [];
  for (let start = 0; start < text.length; ) {
    const end = text.indexOf(lineBreak, start) + 1 || text.length;
    lines.push(text.slice(start, end));
    start = end;
  }
  return lines;
}

/** Where each line occurs, in ascending order. */
export function indexLines(lines: readonly string[]): Map<string, number[]> {
  const places = new Map<string, number[]>();
  lines.forEach((line, index) => {
    const known = places.get(line);
    if (known) known.push(index);
    else places.set(line, [index]);
  });
  return places;
}

export function withoutEnding(line: string): string {
  const end = line.endsWith("\n") ? line.length - 1 : line.length;
  return line.slice(0, line[end - 1] === "\r" ? end - 1 : end);
}

/**
 * Tells which ending new lines take at an offset: that of the line there, or of the last line
 * that has one. Nothing, in a text without any.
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
export function listLines(numbers: readonly number[]): string {
  const shown: (number | string)[] = [...new Set(numbers.slice(0, MAX_PLACES_LISTED))];
  if (numbers.length > MAX_PLACES_LISTED) shown.push("more");
  const last = shown.pop();
  return shown.length === 0 ? `line ${last}` : `lines ${shown.join(", ")} and ${last}`;
}

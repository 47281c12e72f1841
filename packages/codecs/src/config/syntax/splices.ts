/** A range of a text, in UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** New text for a range. Its line breaks are `\n`, and become those of the file. */
export interface Splice extends Span {
  readonly text: string;
}

export function applySplices(text: string, splices: readonly Splice[]): string {
  let result = "";
  let cursor = 0;
  for (const splice of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const ending = text[lineEnd(text, splice.start)] === "\r" ? "\r\n" : "\n";
    result += text.slice(cursor, splice.start) + splice.text.replaceAll("\n", ending);
    cursor = Math.max(cursor, splice.end);
  }
  return result + text.slice(cursor);
}

export function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

export function removal(start: number, end: number): Splice {
  return { start, end, text: "" };
}

/** Removes the whole lines that a span touches. */
export function lineRemoval(text: string, { start, end }: Span): Splice {
  return removal(lineStart(text, start), nextLine(text, end));
}

/** Removes a word with the white space before it or, where there is none, a space behind it. */
export function wordRemoval(text: string, { start, end }: Span): Splice {
  if (/\s/.test(text[start - 1] ?? "") && !startsLine(text, start))
    return removal(trimBack(text, start), end);
  return removal(start, text[end] === " " ? end + 1 : end);
}

export function lineStart(text: string, at: number): number {
  return at === 0 ? 0 : text.lastIndexOf("\n", at - 1) + 1;
}

/** Where the line's break starts. A text that is being edited always ends with one. */
export function lineEnd(text: string, at: number): number {
  const found = text.indexOf("\n", at);
  const lineFeed = found < 0 ? text.length - 1 : found;
  return text[lineFeed - 1] === "\r" ? lineFeed - 1 : lineFeed;
}

export function nextLine(text: string, at: number): number {
  return text.indexOf("\n", at) + 1;
}

/** Whether only white space stands before `at` on its line. */
export function startsLine(text: string, at: number): boolean {
  return text.slice(lineStart(text, at), at).trim() === "";
}

/** The white space that starts the line of `at`. */
export function indentAt(text: string, at: number): string {
  return (/^[ \t]*/.exec(text.slice(lineStart(text, at), at)) as RegExpExecArray)[0];
}

/** The position after the last character before `at` that is no white space. */
export function trimBack(text: string, at: number): number {
  let end = at;
  while (end > 0 && " \t\r\n".includes(text[end - 1] as string)) end--;
  return end;
}

export function isMultiline(text: string, { start, end }: Span): boolean {
  return lineEnd(text, start) < end;
}

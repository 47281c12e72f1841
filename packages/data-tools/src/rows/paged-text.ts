const ROOM_FOR_NOTES = 200;

export interface PagedText<Row> {
  header: string;
  rows: readonly Row[];
  lineOf(row: Row): string;
  /** Rows follow that are not in `rows`. */
  truncated: boolean;
  /** A line to put under the rows. */
  note?: string | undefined;
}

/** As many whole rows as fit, and the `offset` that the next page starts at. */
export function pagedText<Row>(page: PagedText<Row>, offset: number, maxChars: number): string {
  const { rows, note } = page;
  let text = page.header;
  let shown = 0;
  for (const row of rows) {
    const line = page.lineOf(row);
    if (shown > 0 && text.length + line.length > maxChars - ROOM_FOR_NOTES) break;
    text += `\n${line}`;
    shown++;
  }
  if (shown === 0)
    text += offset > 0 ? `\n[No rows from \`offset\` ${offset} on.]` : "\n[No rows.]";
  if (note) text += `\n[${note}]`;
  const hasMore = page.truncated || shown < rows.length;
  return hasMore
    ? `${text}\n[More rows follow. Continue with \`offset\` ${offset + shown}.]`
    : text;
}

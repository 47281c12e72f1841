import { brokenQuotes, MAX_ROW_CHARS, rowTooLong } from "./csv-errors.ts";
import type { LineBuffer } from "./line-buffer.ts";
import { type Dialect, type Row, RowSplitter } from "./split-rows.ts";

const LONG_ROW_CHARS = 16 * 1024;

/** The rest of `buffer` in non-empty batches. The rows before a fault come before its error. */
export async function* readRows(buffer: LineBuffer, dialect: Dialect): AsyncGenerator<Row[], void> {
  const splitter = new RowSplitter(dialect);
  for (let hasMore = true; ; ) {
    const text = hasMore ? buffer.text : buffer.text + dialect.newline;
    const { rows, rest, restLine, isMalformed } = splitter.split(text, buffer.line);
    if (rows.length > 0) yield rows;
    if (isMalformed || (!hasMore && rest !== "")) throw brokenQuotes(restLine);
    if (!hasMore) return;
    if (rest.length > MAX_ROW_CHARS) throw rowTooLong(restLine);

    buffer.text = rest;
    buffer.line = restLine;
    // An unfinished row is parsed again from its start, so a long one must double first.
    const wanted = rest.length > LONG_ROW_CHARS ? Math.min(rest.length * 2, MAX_ROW_CHARS) : 0;
    do hasMore = await buffer.readMore();
    while (hasMore && buffer.text.length <= wanted);
  }
}

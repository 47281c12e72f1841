import { brokenQuotes, MAX_ROW_CHARS, rowTooLong, rowTooWide } from "./csv-errors.ts";
import type { LineBuffer } from "./line-buffer.ts";
import { type Dialect, type Row, RowSplitter } from "./split-rows.ts";

const LONG_ROW_CHARS = 16 * 1024;
/** The rows that follow a long one are split with it, in one go. */
const MAX_READ_AHEAD_CHARS = 512 * 1024;

/** The rest of `buffer` in non-empty batches. The rows before a fault come before its error. */
export async function* readRows(buffer: LineBuffer, dialect: Dialect): AsyncGenerator<Row[], void> {
  const splitter = new RowSplitter(dialect);
  for (let hasMore = true; ; ) {
    const text = hasMore ? buffer.text : buffer.text + dialect.newline;
    const { rows, rest, restLine, isMalformed, isTooWide } = splitter.split(text, buffer.line);
    if (rows.length > 0) yield rows;
    if (isTooWide && !isMalformed) throw rowTooWide(restLine);
    if (isMalformed || (!hasMore && rest !== "")) throw brokenQuotes(restLine);
    if (!hasMore) return;
    if (rest.length > MAX_ROW_CHARS) throw rowTooLong(restLine);

    buffer.text = rest;
    buffer.line = restLine;
    // An unfinished row is parsed again from its start, so a long one must grow first.
    const grown = rest.length + Math.min(rest.length, MAX_READ_AHEAD_CHARS);
    const wanted = rest.length > LONG_ROW_CHARS ? Math.min(grown, MAX_ROW_CHARS) : 0;
    do hasMore = await buffer.readMore();
    while (hasMore && buffer.text.length <= wanted);
  }
}

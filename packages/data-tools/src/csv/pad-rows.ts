const QUOTE = 0x22;
const LINE_FEED = 0x0a;
const OUTPUT_BYTES = 256 * 1024;

/** Consecutive rows with the same number of cells. */
export interface RowGroup {
  rows: number;
  width: number;
}

/** Adds empty cells to written rows, until each is as wide as those of the last group. */
export function* padRows(
  chunks: Iterable<Buffer>,
  groups: readonly RowGroup[],
  delimiter: string,
): Generator<Buffer, void> {
  const paddings = paddingOfNarrowRows(groups, delimiter);
  let padding = paddings.next().value;
  let isQuoted = false;
  for (const chunk of chunks) {
    let pieces: Buffer[] = [];
    let added = 0;
    let start = 0;
    for (let at = 0; padding && at < chunk.length; at++) {
      if (chunk[at] === QUOTE) isQuoted = !isQuoted;
      if (chunk[at] !== LINE_FEED || isQuoted) continue;
      pieces.push(chunk.subarray(start, at), padding);
      added += at - start + padding.length;
      start = at;
      padding = paddings.next().value;
      if (added < OUTPUT_BYTES) continue;
      yield Buffer.concat(pieces);
      pieces = [];
      added = 0;
    }
    yield Buffer.concat(pieces);
    yield chunk.subarray(start);
  }
}

function* paddingOfNarrowRows(
  groups: readonly RowGroup[],
  delimiter: string,
): Generator<Buffer, undefined> {
  const fullWidth = groups.at(-1)?.width ?? 0;
  for (const { rows, width } of groups.slice(0, -1)) {
    const padding = Buffer.from(delimiter.repeat(fullWidth - width));
    for (let row = 0; row < rows; row++) yield padding;
  }
}

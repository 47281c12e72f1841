import type { Statement as Prepared } from "better-sqlite3";
import type { Cell, Page, RowBatch } from "../protocol/messages.ts";
import { WorkerError } from "../protocol/worker-error.ts";
import type { Statement } from "../sql/bind-parameters.ts";

/** Small enough for the channel's buffer, so that sending one never waits. */
const BATCH_BYTES = 64 * 1024;
const BYTES_PER_CELL = 8;

/** Runs a statement as far as the page needs. The last batch is the return value. */
export function* readPage(
  prepared: Prepared,
  { values }: Statement,
  { offset, limit, maxBytes }: Page,
): Generator<RowBatch, RowBatch> {
  const columns = prepared.columns().map(({ name }) => name);
  const rows = prepared
    .raw()
    .safeIntegers()
    .iterate(...values) as IterableIterator<Cell[]>;
  let cells: Cell[] = [];
  let index = -offset;
  let bytes = 0;
  let bytesSent = 0;
  for (const row of rows) {
    if (index++ < 0) continue;
    if (index > limit) return { columns, cells, truncated: true };
    bytes += sizeOf(row);
    if (bytes > maxBytes) {
      if (index === 1 && prepared.readonly) throw rowTooLarge(maxBytes);
      return { columns, cells, truncated: true };
    }
    for (const cell of row) cells.push(typeof cell === "bigint" ? narrow(cell) : cell);
    if (bytes - bytesSent < BATCH_BYTES) continue;
    yield { columns, cells, truncated: false };
    cells = [];
    bytesSent = bytes;
  }
  return { columns, cells, truncated: false };
}

export function narrow(integer: number | bigint): number | bigint {
  const number = Number(integer);
  return Number.isSafeInteger(number) ? number : integer;
}

function sizeOf(row: Cell[]): number {
  let size = row.length * BYTES_PER_CELL;
  for (const cell of row) {
    if (typeof cell === "string" || (typeof cell === "object" && cell)) size += cell.length;
  }
  return size;
}

function rowTooLarge(maxBytes: number): WorkerError {
  return new WorkerError(
    "LIMIT_EXCEEDED",
    `One row is over ${maxBytes} bytes, the most that is held in memory.`,
    "Select fewer columns or a substr() of the large one, or raise `maxReadBytes`.",
  );
}

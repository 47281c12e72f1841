import type { TextEncoding } from "@toolrail/codecs/text";
import { type ByteSource, Pacer } from "@toolrail/core";
import { readText } from "../input/read-text.ts";
import { distinctNames } from "../rows/distinct-names.ts";
import type { ColumnTypes } from "./column-types.ts";
import { emptyInput, raggedRow } from "./csv-errors.ts";
import { detectLayout, type TableOptions } from "./detect-layout.ts";
import { LineBuffer } from "./line-buffer.ts";
import { readRows } from "./read-rows.ts";
import type { Layout } from "./read-sample.ts";
import { type Row, usedWidth } from "./split-rows.ts";

/** What the names of a batch come to when each row repeats them, as it does in JSON. */
const BATCH_CHARS = 256 * 1024;

export interface Table {
  /** All different, and none empty. */
  readonly columns: readonly string[];
  readonly delimiter: string;
  /** Each row has one cell for each column. It can be read once. */
  readonly batches: AsyncIterable<Row[]>;
  /** Present when types were asked for. */
  readonly types: ColumnTypes | undefined;
  /** Known once a byte outside ASCII has been read. */
  readonly guessedEncoding: string | undefined;
}

/** Reads as far as the header, and hands the table to `use`. The source is closed after that. */
export async function withTable<Result>(
  source: ByteSource,
  options: TableOptions,
  signal: AbortSignal,
  use: (table: Table) => Promise<Result>,
  types?: ColumnTypes,
): Promise<Result> {
  const { header = true, ragged = false } = options;
  let encoding: TextEncoding | undefined;
  const onEncoding = (found: TextEncoding): void => {
    encoding = found;
    options.onEncoding?.(found);
  };
  const pieces = readText(source, { encoding: options.encoding, signal, onEncoding });
  try {
    const buffer = new LineBuffer(pieces);
    const pacer = new Pacer(signal);
    const layout = await detectLayout(buffer, options, pacer);
    const laterBatches = readRows(buffer, layout.dialect);
    const firstBatch = (await laterBatches.next()).value ?? [];
    const first = header ? firstBatch.shift() : firstBatch[0];
    if (!first) throw emptyInput();

    const columns = nameColumns(first.cells, layout, header);
    const fit = rowFitter(first, columns.length, layout, ragged);
    const batchRows = Math.ceil(BATCH_CHARS / columns.join().length);
    return await use({
      columns,
      delimiter: layout.dialect.delimiter,
      batches: fitBatches(firstBatch, laterBatches, fit, batchRows, pacer),
      types,
      get guessedEncoding() {
        return encoding?.guessed ? encoding.name : undefined;
      },
    });
  } finally {
    await pieces.return();
  }
}

/** Spreadsheets pad rows with empty columns, which are left out. */
function nameColumns(cells: string[], layout: Layout, isHeader: boolean): string[] {
  const width = Math.max(usedWidth(cells), Math.min(cells.length, layout.usedWidth));
  const names = cells.slice(0, width).map((cell) => (isHeader ? cell.trim() : ""));
  return distinctNames(names.map((name, index) => name || `column_${index + 1}`));
}

/** Gives a row exactly `width` cells, or the reason why that would lose or shift something. */
function rowFitter(
  first: Row,
  width: number,
  { cellCount, dialect }: Layout,
  isRagged: boolean,
): (row: Row) => Error | undefined {
  const paddedLengths = [first.cells.length, cellCount].filter((length) => length > width);
  return (row) => {
    const { cells } = row;
    if (cells.length === width) return undefined;
    const used = usedWidth(cells);
    const isPadded = used <= width && paddedLengths.includes(cells.length);
    if (!isPadded && !isRagged) return raggedRow(row, first, width, dialect.delimiter);

    if (used > width) cells[width - 1] = cells.slice(width - 1, used).join(dialect.delimiter);
    while (cells.length < width) cells.push("");
    cells.length = width;
    return undefined;
  };
}

/** The rows before a misfit come before its error, so a page that ends earlier never sees it. */
async function* fitBatches(
  firstBatch: Row[],
  laterBatches: AsyncGenerator<Row[], void>,
  fit: (row: Row) => Error | undefined,
  batchRows: number,
  pacer: Pacer,
): AsyncGenerator<Row[], void> {
  for (let rows: Row[] | undefined = firstBatch; rows; ) {
    for (let start = 0; start < rows.length; start += batchRows) {
      if (pacer.due) await pacer.pause();
      const batch = rows.slice(start, start + batchRows);
      for (let index = 0; index < batch.length; index++) {
        const misfit = fit(batch[index] as Row);
        if (!misfit) continue;
        yield batch.slice(0, index);
        throw misfit;
      }
      yield batch;
    }
    rows = (await laterBatches.next()).value ?? undefined;
  }
}

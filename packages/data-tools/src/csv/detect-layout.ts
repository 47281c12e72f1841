import { type Pausable, runPaced } from "@toolrail/codecs/json";
import type { TextEncoding } from "@toolrail/codecs/text";
import type { Pacer } from "@toolrail/core";
import type { CsvOptions } from "./csv-arguments.ts";
import { invalidCsv } from "./csv-errors.ts";
import type { LineBuffer } from "./line-buffer.ts";
import {
  type Layout,
  newlineOf,
  readSample,
  readSampleAsTyped,
  type Sample,
  type SplitSample,
} from "./read-sample.ts";
import { isLabelled, refusePreamble } from "./refuse-preamble.ts";
import { hasGap, refuseTitle } from "./refuse-title.ts";
import type { Row } from "./split-rows.ts";

const DELIMITERS = [",", ";", "\t", "|"];
const SAMPLE_LINES = 20;
const SAMPLE_CHARS = 16 * 1024;
/** Excel's way to name the delimiter, on a line of its own. */
const DELIMITER_HINT = /^"?sep=([^"\r\n])"?[\r\n]+$/i;
const DECIMAL_COMMA = /^[^,]*\d,\d[^,]*$/;

export interface TableOptions extends CsvOptions {
  /** It is said to be TSV, so any tab decides the delimiter. */
  expectsTabs: boolean;
  onEncoding?: ((encoding: TextEncoding) => void) | undefined;
}

/** Works out how a table is written from its first lines, and refuses to guess. */
export async function detectLayout(
  buffer: LineBuffer,
  options: TableOptions,
  pacer: Pacer,
): Promise<Layout> {
  const { skipLines, header = true, literalQuotes = false, expectsTabs } = options;
  const hint = DELIMITER_HINT.exec(await buffer.peekLines(1))?.[1];
  await buffer.skipLines(skipLines || (hint ? 1 : 0));
  const readingsOf = (text: string, named = options.delimiter ?? hint): Promise<SplitSample[]> => {
    const sample = { text, line: buffer.line, literalQuotes, newline: newlineOf(text) };
    return runPaced(readings(sample, named, expectsTabs), pacer);
  };
  const mayHaveTitle = header && skipLines === undefined;

  // A start that leaves no doubt spares a live stream the wait for a whole sample.
  const [only, rival] = (await readingsOf(await buffer.peekLines(2))).filter(splitsFirstRow);
  if (only && !rival && isPlain(only)) {
    if (!mayHaveTitle) return only;
    const [atHand] = await readingsOf(buffer.linesAtHand(), only.dialect.delimiter);
    refusePreamble(atHand as SplitSample);
    return only;
  }

  const reading = choose(await readingsOf(await buffer.peekLines(SAMPLE_LINES, SAMPLE_CHARS)));
  if (mayHaveTitle) {
    refusePreamble(reading);
    refuseTitle(reading);
  }
  return reading;
}

/** The sample split at each possible delimiter. The first is the default. */
function* readings(
  sample: Sample,
  named: string | undefined,
  expectsTabs: boolean,
): Pausable<SplitSample[]> {
  if (named) return [readSample(sample, named)];
  if (expectsTabs && sample.text.includes("\t")) return [readSample(sample, "\t")];
  const all: SplitSample[] = [];
  for (const delimiter of DELIMITERS) {
    all.push(readSampleAsTyped(sample, delimiter));
    yield;
  }
  return expectsTabs ? [readSample(sample, "\t"), ...all.filter(splitsFirstRow)] : all;
}

function splitsFirstRow({ rows: [first] }: SplitSample): boolean {
  return first !== undefined && first.cells.length > 1;
}

function isPlain({ regularRows: [first, second], cellCount }: SplitSample): boolean {
  return (
    first !== undefined && second !== undefined && !hasGap(first, cellCount) && !isLabelled(first)
  );
}

function choose(candidates: SplitSample[]): SplitSample {
  const compare = (a: SplitSample, b: SplitSample): number =>
    b.regularRows.length - a.regularRows.length || b.cellCount - a.cellCount;
  const [best, second] = candidates.filter(isTable).sort(compare);
  if (best && second && fitsAsWell(second, best)) {
    const [one, other] = [best, second].map(({ dialect }) => JSON.stringify(dialect.delimiter));
    throw invalidCsv(
      `Both ${one} and ${other} split line ${best.regularRows[0]?.line} and the rest into columns.`,
      "Name the right one as `delimiter`.",
    );
  }
  return best ?? { ...(candidates[0] as SplitSample), cellCount: 1, usedWidth: 1 };
}

/** More columns win, unless they may come from cutting numbers in two, as in "1,5;2,5". */
function fitsAsWell(rival: SplitSample, best: SplitSample): boolean {
  if (rival.regularRows.length !== best.regularRows.length) return false;
  if (rival.cellCount === best.cellCount) return true;
  const isWhole = (cell: string): boolean => !cell.includes(",") || DECIMAL_COMMA.test(cell);
  return (
    best.dialect.delimiter === "," && rival.regularRows.every(({ cells }) => cells.every(isWhole))
  );
}

/** False where the delimiter merely occurs in some cells of a single column. */
function isTable(reading: SplitSample): boolean {
  const { rows, regularRows } = reading;
  if (splitsFirstRow(reading)) return true;
  const body = rows.length - rows.indexOf(regularRows[0] as Row);
  return regularRows.length >= 2 && regularRows.length >= body * 0.75;
}

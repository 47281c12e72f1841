import { bisect, findIndex } from "@toolrail/codecs/diff";
import type { FileLines } from "./file-lines.ts";
import { withoutEnding } from "./lines.ts";
import { commonPrefix } from "./text/narrow.ts";
import { includes } from "./text/series-matcher.ts";

/** How many of the wanted lines are looked for: one bit each in a byte. */
const PROBES = 8;
/** They are chosen among the first so many. */
const MAX_LINES_PROBED = 1000;
const MAX_PROBE_CHARS = 10_000;
/** Low enough for one typo in a short word, which spoils three of its runs. */
const MIN_LIKENESS = 0.25;
const MAX_LINES_SHOWN = 12;
const MAX_COLUMNS_SHOWN = 200;

/** Describes the lines most like `wanted` and their first difference, or gives "" if none is. */
export async function nearestText(file: FileLines, wanted: readonly string[]): Promise<string> {
  const at = await mostAlike(file, wanted.slice(0, MAX_LINES_PROBED));
  if (at === undefined) return "";
  const differing = await firstDifference(file, wanted, at);
  const expected = (wanted[differing] as string).trim();
  const first = Math.max(0, at + Math.max(0, differing - MAX_LINES_SHOWN / 2));
  const end = Math.min(first + MAX_LINES_SHOWN, at + wanted.length, file.length);
  let shown = "";
  for (let index = first; index < end; index++) {
    shown += `${index + 1}| ${excerpt(withoutEnding(file.line(index)), expected)}\n`;
  }
  const actual = trimmedLine(file, at + differing);
  return ` The nearest text is:\n${shown}${describeDifference(at + differing + 1, actual, expected)}`;
}

/** An edit's first and last line may be parts of lines, so those are blamed last. */
async function firstDifference(
  file: FileLines,
  wanted: readonly string[],
  at: number,
): Promise<number> {
  let firstPart: number | undefined;
  const certain = await findIndex(0, wanted.length, file.pacer, (index) => {
    const actual = trimmedLine(file, at + index);
    const expected = (wanted[index] as string).trim();
    if (actual === expected) return false;
    firstPart ??= index;
    return (
      (index > 0 && index < wanted.length - 1) ||
      actual === undefined ||
      !includes(actual, expected)
    );
  });
  return certain < wanted.length ? certain : (firstPart ?? 0);
}

function trimmedLine(file: FileLines, index: number): string | undefined {
  return index >= 0 && index < file.length ? file.line(index).trim() : undefined;
}

function describeDifference(line: number, actual: string | undefined, expected: string): string {
  if (actual === undefined) return `The file has no line there for ${quote(expected)}.`;
  if (actual === expected)
    return "Only the indentation differs, but in a way that cannot be carried over.";
  const normal = actual.normalize("NFKC");
  const normalExpected = expected.normalize("NFKC");
  const isLookAlike =
    (normal !== actual || normalExpected !== expected) &&
    includes(normal, normalExpected) &&
    !includes(actual, expected);
  const contrast = `Line ${line} has ${quote(actual, expected)}, not ${quote(expected, actual)}.`;
  if (!isLookAlike) return contrast;
  // A no-break space, or an accent stored apart from its letter, cannot be seen.
  const escaped = contrast.replace(
    /[^ -~…]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `${escaped} They look alike, but are other characters.`;
}

/** Scores each line against the longest wanted ones by the runs of three characters they share. */
async function mostAlike(file: FileLines, wanted: readonly string[]): Promise<number | undefined> {
  const probes = wanted
    .map((line, index) => ({ text: line.trim().slice(0, MAX_PROBE_CHARS), index }))
    .filter(({ text }) => text.length >= 3)
    .sort((left, right) => right.text.length - left.text.length)
    .slice(0, PROBES);
  const probesWith = new Uint8Array(2 ** 16);
  probes.forEach(({ text }, bit) => {
    for (let end = 2; end < text.length; end++) {
      const hash = trigram(text, end);
      probesWith[hash] = (probesWith[hash] as number) | (1 << bit);
    }
  });

  // A match may hang over the start of the file, so scores are shifted by the wanted length.
  const scores = new Float64Array(file.length + wanted.length);
  const lastSeenOn = new Int32Array(2 ** 16).fill(-1);
  const shared = new Uint32Array(PROBES);
  const sizes = probes.map(({ text }) => distinctTrigrams(text));
  let best = 0;
  await findIndex(0, file.length, file.pacer, (lineIndex) => {
    const line = file.line(lineIndex);
    shared.fill(0);
    for (let end = 2; end < line.length; end++) {
      const hash = trigram(line, end);
      if (probesWith[hash] === 0 || lastSeenOn[hash] === lineIndex) continue;
      lastSeenOn[hash] = lineIndex;
      for (let bits = probesWith[hash] as number, bit = 0; bits > 0; bits >>= 1, bit++) {
        shared[bit] = (shared[bit] as number) + (bits & 1);
      }
    }
    probes.forEach(({ text, index }, bit) => {
      // Mostly how much of the probe is there; among equals, a line of like length wins.
      const lengthRatio = Math.min(text.length, line.length) / Math.max(text.length, line.length);
      const likeness =
        ((shared[bit] as number) / (sizes[bit] as number)) * (0.8 + 0.2 * lengthRatio);
      const slot = lineIndex - index + wanted.length;
      if (likeness < MIN_LIKENESS) return;
      scores[slot] = (scores[slot] as number) + likeness;
      best = Math.max(best, scores[slot]);
    });
  });
  return best === 0 ? undefined : scores.indexOf(best) - wanted.length;
}

function trigram(text: string, end: number): number {
  const hash = text.charCodeAt(end - 2) * 1369 + text.charCodeAt(end - 1) * 37;
  return (hash + text.charCodeAt(end)) & 0xffff;
}

function distinctTrigrams(text: string): number {
  const hashes = new Set<number>();
  for (let end = 2; end < text.length; end++) hashes.add(trigram(text, end));
  return hashes.size;
}

export function quote(line: string, other = ""): string {
  return JSON.stringify(excerpt(line, other));
}

/** A long line is cut to the place where it stops agreeing with `other`. */
function excerpt(line: string, other: string): string {
  if (line.length <= MAX_COLUMNS_SHOWN) return line;
  const start = Math.max(0, partingOf(line, other) - MAX_COLUMNS_SHOWN / 2);
  const end = start + MAX_COLUMNS_SHOWN;
  const part = line.slice(start, end).replace(/\p{Surrogate}/gu, "");
  return `${start > 0 ? "…" : ""}${part}${end < line.length ? "…" : ""}`;
}

/** Goes by the longest start of `other` that is in `line`, or by its end if that is longer. */
function partingOf(line: string, other: string): number {
  const limit = Math.min(other.length, MAX_COLUMNS_SHOWN);
  const head = bisect(limit, (count) => line.includes(other.slice(0, count + 1)));
  const tail = bisect(limit, (count) => line.includes(other.slice(-count - 1)));
  if (tail > head) return line.indexOf(other.slice(-tail));
  const aligned = line.indexOf(other.slice(0, head));
  return aligned + commonPrefix(line.slice(aligned), other);
}

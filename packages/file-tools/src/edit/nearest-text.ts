import { withoutEnding } from "./lines.ts";

/** How many of the wanted lines are looked for: one bit each in a byte. */
const PROBES = 8;
/** Low enough for one typo in a short word, which spoils three of its runs. */
const MIN_LIKENESS = 0.25;
const MAX_LINES_SHOWN = 12;
const MAX_COLUMNS_SHOWN = 200;

/** Describes the lines most like `wanted` and their first difference, or gives "" if none is. */
export function nearestText(lines: readonly string[], wanted: readonly string[]): string {
  const at = mostAlike(lines, wanted);
  if (at === undefined) return "";
  const differing = firstDifference(lines, wanted, at);
  const expected = (wanted[differing] as string).trim();
  const first = Math.max(0, at + Math.max(0, differing - MAX_LINES_SHOWN / 2));
  const shown = lines
    .slice(first, Math.min(first + MAX_LINES_SHOWN, at + wanted.length))
    .map((line, index) => `${first + index + 1}| ${excerpt(withoutEnding(line), expected)}\n`);
  const difference = describeDifference(
    at + differing + 1,
    lines[at + differing]?.trim(),
    expected,
  );
  return ` The nearest text is:\n${shown.join("")}${difference}`;
}

/** An edit's first and last line may be parts of lines, so those are blamed last. */
function firstDifference(lines: readonly string[], wanted: readonly string[], at: number): number {
  const differs = (line: string, index: number): boolean =>
    lines[at + index]?.trim() !== line.trim();
  const isPart = (line: string, index: number): boolean =>
    (index === 0 || index === wanted.length - 1) &&
    Boolean(lines[at + index]?.includes(line.trim()));
  const certain = wanted.findIndex((line, index) => differs(line, index) && !isPart(line, index));
  return certain === -1 ? Math.max(0, wanted.findIndex(differs)) : certain;
}

function describeDifference(line: number, actual: string | undefined, expected: string): string {
  if (actual === undefined) return `The file has no line there for ${quote(expected, "")}.`;
  if (actual === expected)
    return "Only the indentation differs, but in a way that cannot be carried over.";
  const contrast = `Line ${line} has ${quote(actual, expected)}, not ${quote(expected, actual)}.`;
  if (!actual.normalize("NFKC").includes(expected.normalize("NFKC")) || actual.includes(expected))
    return contrast;
  // A no-break space, or an accent stored apart from its letter, cannot be seen.
  const escaped = contrast.replace(
    /[^ -~…]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return `${escaped} They look alike, but are other characters.`;
}

/** Scores each line against the longest wanted ones by the runs of three characters they share. */
function mostAlike(lines: readonly string[], wanted: readonly string[]): number | undefined {
  const probes = wanted
    .map((line, index) => ({ text: line.trim(), index }))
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
  const scores = new Float64Array(lines.length + wanted.length);
  const lastSeenOn = new Int32Array(2 ** 16).fill(-1);
  const shared = new Uint32Array(PROBES);
  const sizes = probes.map(({ text }) => distinctTrigrams(text));
  lines.forEach((line, lineIndex) => {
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
      if (likeness >= MIN_LIKENESS) scores[slot] = (scores[slot] as number) + likeness;
    });
  });
  const best = scores.reduce((highest, score) => Math.max(highest, score), 0);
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

function quote(line: string, other: string): string {
  return JSON.stringify(excerpt(line, other));
}

/** A long line is cut to the place where it stops agreeing with `other`. */
function excerpt(line: string, other: string): string {
  if (line.length <= MAX_COLUMNS_SHOWN) return line;
  const aligned = Math.max(0, line.indexOf(other.slice(0, 16)));
  let agreed = 0;
  while (agreed < other.length && line[aligned + agreed] === other[agreed]) agreed++;
  const start = Math.max(0, aligned + agreed - MAX_COLUMNS_SHOWN / 2);
  const end = start + MAX_COLUMNS_SHOWN;
  const part = line.slice(start, end).replace(/\p{Surrogate}/gu, "");
  return `${start > 0 ? "…" : ""}${part}${end < line.length ? "…" : ""}`;
}

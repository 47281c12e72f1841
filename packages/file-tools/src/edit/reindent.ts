import type { LineChange } from "./diff-lines.ts";
import { counterpart } from "./file-lines.ts";

/** Lines as the caller wrote them, before and after, and which of them change. */
export interface LineEdit {
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly changes: readonly LineChange[];
}

/** How many lines around a match are looked at to learn the file's step of indentation. */
const NEARBY_LINES = 200;
const INDENT_STEP = /^(\t| {2,4}| {8})$/;

/**
 * The edit's new lines in the indentation of the file, whose lines from `at` on match the old
 * ones but for white space. Nothing, if a line could belong at more than one depth.
 */
export function reindent(
  edit: LineEdit,
  lines: readonly string[],
  at: number,
): string[] | undefined {
  const { before, after, changes } = edit;
  // What each of the caller's indentations is in the file; null where it is several things.
  const known = new Map<string, string | null>();
  const actualAt = (index: number): string => indentOf(lines[at + index] as string);
  before.forEach((line, index) => {
    if (isBlank(line)) return;
    const seen = known.get(indentOf(line));
    known.set(
      indentOf(line),
      seen === undefined || seen === actualAt(index) ? actualAt(index) : null,
    );
  });
  if ([...known].every(([given, actual]) => given === actual)) return [...after];

  const givenStep = indentStep(after) ?? indentStep(before);
  const nearby = lines.slice(Math.max(0, at - NEARBY_LINES), at + before.length + NEARBY_LINES);
  const fileStep = indentStep(nearby);
  const convert = (extra: string): string =>
    givenStep && fileStep ? extra.replaceAll(givenStep, fileStep) : extra;

  const result = [...after];
  for (const change of changes) {
    for (let index = change.newStart; index < change.newEnd; index++) {
      const line = after[index] as string;
      if (isBlank(line)) continue;
      const given = indentOf(line);
      const oldIndex = counterpart(change, index - change.newStart);
      const old = oldIndex < change.oldEnd ? before[oldIndex] : undefined;
      const isInPlace = old !== undefined && !isBlank(old) && indentOf(old) === given;
      const actual = isInPlace ? actualAt(oldIndex) : translate(given, known, convert);
      if (actual === undefined) return undefined;
      result[index] = actual + line.slice(given.length);
    }
  }
  return result;
}

/** Measures from the deepest known indentation that `given` reaches, or back from the shallowest. */
function translate(
  given: string,
  known: ReadonlyMap<string, string | null>,
  convert: (extra: string) => string,
): string | undefined {
  const levels = [...known.keys()].sort((left, right) => left.length - right.length);
  const outer = levels.findLast((level) => given.startsWith(level));
  const base = outer ?? levels.find((level) => level.startsWith(given));
  const actual = base === undefined ? undefined : known.get(base);
  if (base === undefined || typeof actual !== "string") return undefined;
  if (outer !== undefined) return actual + convert(given.slice(base.length));
  const surplus = convert(base.slice(given.length));
  return actual.endsWith(surplus) ? actual.slice(0, -surplus.length) : undefined;
}

/** What is most often added to the indentation from one line to the next. */
function indentStep(lines: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  let previous: string | undefined;
  for (const line of lines) {
    if (isBlank(line)) continue;
    const indent = indentOf(line);
    const step =
      previous !== undefined && indent.startsWith(previous) && indent.slice(previous.length);
    if (step && INDENT_STEP.test(step)) counts.set(step, (counts.get(step) ?? 0) + 1);
    previous = indent;
  }
  return [...counts].sort((left, right) => right[1] - left[1])[0]?.[0];
}

export function indentOf(line: string): string {
  return line.slice(0, line.search(/[^ \t]|$/));
}

function isBlank(line: string): boolean {
  return line.trim() === "";
}

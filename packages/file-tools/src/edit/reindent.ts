import { counterpart, findIndex, forEach, type LineChange } from "@toolrail/codecs/diff";
import type { FileLines } from "./file-lines.ts";
import { indentOf, isBlank } from "./lines.ts";

/** Lines as the caller wrote them, before and after, and which of them change. */
export interface LineEdit {
  readonly before: readonly string[];
  readonly after: readonly string[];
  readonly changes: readonly LineChange[];
}

/** What each of the caller's indentations is in the file; null where it is several things. */
type Levels = Map<string, string | null>;

/** Gives the file's indentation for the caller's, on the new line at `index`, if that is clear. */
type Placer = (given: string, index: number) => string | undefined;

/** How many lines are looked at to learn a step of indentation. */
const NEARBY_LINES = 200;
const INDENT_STEP = /^(\t| {2,4}| {8})$/;
const OPENS_BLOCK = /(?:[:{([>]|\b(?:do|then|else))$/;

/**
 * The edit's new lines in the indentation of the file, whose lines from `at` on match the old
 * ones but for white space. Undefined if a line could belong at more than one depth.
 */
export async function reindent(
  edit: LineEdit,
  file: FileLines,
  at: number,
): Promise<readonly string[] | undefined> {
  const { before, after, changes } = edit;
  const place = await placerFor(edit, file, at);
  if (!place) return after;

  const result = [...after];
  for (const change of changes) {
    const { newStart, newEnd, oldEnd } = change;
    const unclear = await findIndex(newStart, newEnd, file.pacer, (index) => {
      const line = after[index] as string;
      if (isBlank(line)) return false;
      const given = indentOf(line);
      const oldIndex = counterpart(change, index - newStart);
      const old = oldIndex < oldEnd ? before[oldIndex] : undefined;
      const isInPlace = old !== undefined && !isBlank(old) && indentOf(old) === given;
      const actual = isInPlace ? indentOf(file.line(at + oldIndex)) : place(given, index);
      result[index] = actual + line.slice(given.length);
      return actual === undefined;
    });
    if (unclear < newEnd) return undefined;
  }
  return result;
}

/** The file's step of indentation around a line. */
export function stepNear(file: FileLines, at: number): string | undefined {
  const first = Math.max(0, at - NEARBY_LINES);
  const length = Math.min(at + NEARBY_LINES, file.length) - first;
  return indentStep(Array.from({ length }, (_, index) => file.line(first + index)));
}

/** Undefined if the caller's indentation is the file's. */
async function placerFor(edit: LineEdit, file: FileLines, at: number): Promise<Placer | undefined> {
  const { before, after } = edit;
  let first: { given: string; actual: string } | undefined;
  const rest: Levels = new Map();
  await forEach(before, file.pacer, (line, index) => {
    if (isBlank(line)) return;
    const level = { given: indentOf(line), actual: indentOf(file.line(at + index)) };
    if (first) learn(rest, level);
    else first = level;
  });
  const isRestExact = [...rest].every(([given, actual]) => given === actual);
  if (!first || (isRestExact && first.given === first.actual)) return undefined;

  const { given, actual } = first;
  const fileStep = stepNear(file, at);
  const [oldLines, newLines] = [before, after].map((lines) =>
    lines.slice(0, NEARBY_LINES).filter((line) => !isBlank(line)),
  ) as [string[], string[]];
  const givenStep = indentStep(newLines) ?? indentStep(oldLines);
  const byAll = translator(learn(new Map(rest), first), givenStep, fileStep);

  // Text is often copied from its first word on. That line then says nothing about the others.
  const restStep = indentStep(newLines.slice(1)) ?? indentStep(oldLines.slice(1)) ?? givenStep;
  const byRest = isRestExact ? (same: string) => same : translator(rest, restStep, fileStep);
  let isFirstBare = given.length < actual.length;
  if (rest.size === 0)
    isFirstBare &&= given === "" && goesOnAtFileDepth(newLines, actual, fileStep);
  else if (!isRestExact) isFirstBare &&= !rest.has(given) && (byRest(given) ?? actual) !== actual;
  if (!isFirstBare) return byAll;

  // Only leading lines take the first one's depth. Further down, the same indentation is ambiguous.
  const start = after.findIndex((line) => !isBlank(line));
  const leadEnd = rest.has(given)
    ? start + 1
    : await findIndex(0, after.length, file.pacer, (index) => {
        const line = after[index] as string;
        return !isBlank(line) && indentOf(line) !== given;
      });
  return (indent, index) => {
    if (indent !== given) return byRest(indent);
    return index < leadEnd ? actual : undefined;
  };
}

/** Whether the second of some lines is indented as in the file, rather than from the first one. */
function goesOnAtFileDepth(
  [first = "", second = ""]: readonly string[],
  actual: string,
  fileStep: string | undefined,
): boolean {
  const indent = indentOf(second);
  if (indent[0] !== actual[0]) return false;
  const isOneStepIn = OPENS_BLOCK.test(first.trimEnd()) && INDENT_STEP.test(indent);
  return !isOneStepIn || indent === actual + fileStep;
}

function learn(levels: Levels, { given, actual }: { given: string; actual: string }): Levels {
  return levels.set(given, levels.has(given) && levels.get(given) !== actual ? null : actual);
}

/** Measures from the deepest known indentation that a line reaches, or back from the shallowest. */
function translator(
  known: Levels,
  givenStep: string | undefined,
  fileStep: string | undefined,
): (given: string) => string | undefined {
  const levels = [...known.keys()].sort((left, right) => left.length - right.length);
  const convert = (extra: string): string =>
    givenStep && fileStep ? extra.replaceAll(givenStep, fileStep) : extra;
  return (given) => {
    const outer = levels.findLast((level) => given.startsWith(level));
    const base = outer ?? levels.find((level) => level.startsWith(given));
    const actual = base === undefined ? undefined : known.get(base);
    if (base === undefined || typeof actual !== "string") return undefined;
    if (outer !== undefined) return actual + convert(given.slice(base.length));
    const surplus = convert(base.slice(given.length));
    return actual.endsWith(surplus) ? actual.slice(0, -surplus.length) : undefined;
  };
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

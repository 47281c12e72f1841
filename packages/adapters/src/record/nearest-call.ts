import { inspect, isDeepStrictEqual } from "node:util";

const MAX_DIFFERENCES = 10;
const MAX_SHOWN_CHARS = 200;
/** How much of two long texts is shown before the place where they part. */
const LEAD_IN_CHARS = 40;

export interface RecordedCall {
  readonly tool: string;
  readonly args: unknown;
}

interface Difference {
  readonly path: string;
  readonly recorded: unknown;
  readonly now: unknown;
}

/** The recorded call that is most like `call`, and how the two differ. */
export function describeNearest(call: RecordedCall, recorded: Iterable<RecordedCall>): string {
  const all = [...recorded];
  const ofSameTool = all.filter(({ tool }) => tool === call.tool);
  let nearest: { call: RecordedCall; differences: Difference[]; distance: number } | undefined;
  for (const each of ofSameTool.length > 0 ? ofSameTool : all) {
    const differences = [
      ...differencesOf(each.tool, call.tool, "the tool"),
      ...differencesOf(each.args, call.args, ""),
    ];
    const distance = differences.reduce((sum, difference) => sum + weightOf(difference), 0);
    if (!nearest || distance < nearest.distance) nearest = { call: each, differences, distance };
  }
  if (!nearest) return "The record has no call to compare it with.";

  const { tool, args } = nearest.call;
  const lines = nearest.differences.slice(0, MAX_DIFFERENCES).map(describe);
  const more = nearest.differences.length - lines.length;
  if (more > 0) lines.push(`  and ${more} more`);
  return [`The nearest is ${tool} ${show(args)}, which differs in:`, ...lines].join("\n");
}

function differencesOf(recorded: unknown, now: unknown, path: string): Difference[] {
  if (isDeepStrictEqual(recorded, now)) return [];
  const isList = Array.isArray(now);
  if (!hasMembers(recorded) || !hasMembers(now) || Array.isArray(recorded) !== isList) {
    return [{ path, recorded, now }];
  }
  return [...new Set([...Object.keys(recorded), ...Object.keys(now)])].flatMap((key) =>
    differencesOf(
      recorded[key],
      now[key],
      isList ? `${path}[${key}]` : `${path}${path && "."}${key}`,
    ),
  );
}

function hasMembers(value: unknown): value is Record<string, unknown> {
  if (typeof value !== "object" || value === null) return false;
  return Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
}

/** From 1, for close numbers and similar texts, to 2. */
function weightOf({ recorded, now }: Difference): number {
  if (typeof recorded === "number" && typeof now === "number") {
    return 2 - (1 / (1 + Math.abs(recorded - now)) || 0);
  }
  if (typeof recorded !== "string" || typeof now !== "string") return 2;
  const start = sharedStart(recorded, now);
  const room = Math.min(recorded.length, now.length) - start;
  let end = 0;
  while (end < room && recorded.at(-1 - end) === now.at(-1 - end)) end++;
  return 2 - (start + end) / Math.max(recorded.length, now.length);
}

function describe({ path, recorded, now }: Difference): string {
  let shown = [recorded, now];
  if (typeof recorded === "string" && typeof now === "string") {
    const from = sharedStart(recorded, now) - LEAD_IN_CHARS;
    if (from > LEAD_IN_CHARS) shown = [recorded, now].map((text) => `…${text.slice(from)}`);
  }
  return `  ${path || "the arguments"}: recorded ${show(shown[0])}, now ${show(shown[1])}`;
}

function sharedStart(one: string, other: string): number {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return length;
}

function show(value: unknown): string {
  if (value === undefined) return "nothing";
  const text = inspect(value, { depth: 4, breakLength: Infinity, compact: true });
  return text.length > MAX_SHOWN_CHARS ? `${text.slice(0, MAX_SHOWN_CHARS)}…` : text;
}

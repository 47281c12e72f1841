import { notRepresentable } from "../format/errors.ts";
import { Instance, type Item } from "../format/nodes.ts";
import { totalMicroseconds } from "./dates.ts";
import { calleeName } from "./names.ts";

/** Microseconds ahead of UTC: always the same, or at an ISO wall time with Python's `fold`. */
export type Zone = number | ((wallTime: string, fold: boolean) => number);

const DAY_MS = 86_400_000;
const formats = new Map<string, Intl.DateTimeFormat>();

/** The zone that a `tzinfo` stands for; nothing for a naive time. */
export function zoneOf(tzinfo: Item | undefined): Zone | undefined {
  if (!(tzinfo instanceof Instance)) return undefined;
  const name = calleeName(tzinfo);
  const [first] = tzinfo.args;
  if (name === "datetime.timezone" && first instanceof Instance) {
    const offset = totalMicroseconds(first.args);
    if (offset !== undefined) return Number(offset);
  }
  if (name === "pydantic_core._pydantic_core.TzInfo" && typeof first === "number") {
    return first * 1_000_000;
  }
  if (name === "zoneinfo.ZoneInfo._unpickle" && typeof first === "string") {
    const format = offsetFormat(first);
    return (wallTime, fold) => offsetAtWallTime(format, Date.parse(`${wallTime}Z`), fold) * 1000;
  }
  throw unknownZone(name);
}

/** Where clocks skip or repeat a time, `fold` picks the offset after the change (PEP 495). */
function offsetAtWallTime(format: Intl.DateTimeFormat, wallMs: number, fold: boolean): number {
  if (Number.isNaN(wallMs)) return Number.NaN;
  const before = offsetAt(format, wallMs - DAY_MS);
  const after = offsetAt(format, wallMs + DAY_MS);
  if (before === after) return before;
  const [preferred, other] = fold ? [after, before] : [before, after];
  const holds = (offset: number): boolean => offsetAt(format, wallMs - offset) === offset;
  return !holds(preferred) && holds(other) ? other : preferred;
}

function offsetAt(format: Intl.DateTimeFormat, instantMs: number): number {
  const [, sign, hours = 0, minutes = 0, seconds = 0] =
    /GMT([+-])(\d+):(\d+)(?::(\d+))?/.exec(format.format(instantMs)) ?? [];
  const size = (Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds)) * 1000;
  return sign === "-" ? -size : size;
}

function offsetFormat(timeZone: string): Intl.DateTimeFormat {
  // Zone names ignore case, so this keeps the cache as small as the list of zones.
  const key = timeZone.toLowerCase();
  let format = formats.get(key);
  try {
    format ??= new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    throw unknownZone(timeZone);
  }
  formats.set(key, format);
  return format;
}

function unknownZone(name: string): Error {
  return notRepresentable(
    `a time in the zone ${name.slice(0, 200)}, whose rules are not known here`,
    "Call .astimezone(datetime.timezone.utc) or .isoformat() on it before pickling.",
  );
}

import type { Zone } from "./time-zones.ts";

// Python packs a date as year (2 bytes), month and day, and a time as hour, minute, second and
// microsecond (3 bytes). The top bit of a datetime's month, or of a time's hour, is `fold`.
const DATE_BYTES = 4;
const TIME_BYTES = 6;
const FOLD = 0x80;
const MICROSECONDS = 1_000_000;

/** These three give what `isoformat()` gives, or nothing for bytes that are no such value. */
export function dateText(packed: Buffer): string | undefined {
  return packed.length === DATE_BYTES ? calendarText(packed) : undefined;
}

export function timeText(packed: Buffer, zone: Zone | undefined): string | undefined {
  if (packed.length !== TIME_BYTES) return undefined;
  // Without a date, a zone with daylight saving has no offset.
  return clockText(packed, 0) + (typeof zone === "number" ? offsetText(zone) : "");
}

export function datetimeText(packed: Buffer, zone: Zone | undefined): string | undefined {
  if (packed.length !== DATE_BYTES + TIME_BYTES) return undefined;
  const wallTime = `${calendarText(packed)}T${clockText(packed, DATE_BYTES)}`;
  if (zone === undefined) return wallTime;
  const offset = typeof zone === "number" ? zone : zone(wallTime, packed.readUInt8(2) >= FOLD);
  return Number.isNaN(offset) ? undefined : wallTime + offsetText(offset);
}

export function timedeltaText(parts: readonly unknown[]): string | undefined {
  const total = totalMicroseconds(parts);
  return total === undefined ? undefined : durationText(total, 6);
}

/** An ISO 8601 duration, such as `-P1DT2H0.5S`, of `signed` × 10^-`decimals` seconds. */
export function durationText(signed: bigint, decimals: number): string {
  const total = signed < 0n ? -signed : signed;
  const perSecond = 10n ** BigInt(decimals);
  const seconds = total / perSecond;
  const fraction = `.${pad(total % perSecond, decimals)}`.replace(/\.?0*$/, "");
  const unit = (amount: string | bigint, letter: string): string =>
    Number(amount) > 0 ? amount + letter : "";
  const days = unit(seconds / 86_400n, "D");
  const time =
    unit((seconds / 3600n) % 24n, "H") +
    unit((seconds / 60n) % 60n, "M") +
    unit((seconds % 60n) + fraction, "S");
  return `${signed < 0n ? "-" : ""}P${days + (time && `T${time}`) || "T0S"}`;
}

/** Of a timedelta's days, seconds and microseconds. */
export function totalMicroseconds(parts: readonly unknown[]): bigint | undefined {
  if (parts.length !== 3 || !parts.every(Number.isSafeInteger)) return undefined;
  const [days = 0n, seconds = 0n, microseconds = 0n] = (parts as number[]).map(BigInt);
  return (days * 86_400n + seconds) * BigInt(MICROSECONDS) + microseconds;
}

function calendarText(packed: Buffer): string {
  const month = packed.readUInt8(2) & ~FOLD;
  return `${pad(packed.readUInt16BE(0), 4)}-${pad(month, 2)}-${pad(packed.readUInt8(3), 2)}`;
}

function clockText(packed: Buffer, start: number): string {
  const hour = pad(packed.readUInt8(start) & ~FOLD, 2);
  const minute = pad(packed.readUInt8(start + 1), 2);
  const second = pad(packed.readUInt8(start + 2), 2);
  return `${hour}:${minute}:${second}${fractionText(packed.readUIntBE(start + 3, 3))}`;
}

function offsetText(microseconds: number): string {
  const size = Math.abs(microseconds);
  const seconds = Math.floor(size / MICROSECONDS);
  const hoursAndMinutes = `${pad(Math.floor(seconds / 3600), 2)}:${pad(Math.floor(seconds / 60) % 60, 2)}`;
  const rest = `:${pad(seconds % 60, 2)}${fractionText(size % MICROSECONDS)}`;
  return (microseconds < 0 ? "-" : "+") + hoursAndMinutes + (rest === ":00" ? "" : rest);
}

function fractionText(microseconds: number): string {
  return microseconds === 0 ? "" : `.${pad(microseconds, 6)}`;
}

export function pad(number: number | bigint, digits: number): string {
  return String(number).padStart(digits, "0");
}

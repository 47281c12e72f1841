import { type Item, isCollection } from "../format/nodes.ts";
import { packedBytesOf } from "./bytes.ts";
import { durationText, pad } from "./dates.ts";

const NOT_A_TIME = -(2n ** 63n);

interface Unit {
  /** A tick is `seconds` × 10^-`decimals` seconds. */
  seconds: bigint;
  decimals: number;
  /** How much of `2024-01-02T03:04:05` numpy prints. */
  shown: number;
}

const UNITS: ReadonlyMap<string, Unit> = new Map([
  ["W", { seconds: 604_800n, decimals: 0, shown: 10 }],
  ["D", { seconds: 86_400n, decimals: 0, shown: 10 }],
  ["h", { seconds: 3600n, decimals: 0, shown: 13 }],
  ["m", { seconds: 60n, decimals: 0, shown: 16 }],
  ...["s", "ms", "us", "ns", "ps", "fs", "as"].map(
    (name, index) => [name, { seconds: 1n, decimals: 3 * index, shown: 19 }] as const,
  ),
]);

/**
 * A `datetime64` (M8) as `str()` prints it, a `timedelta64` (m8) as a duration, and NaT as null.
 * `metadata` ends with a tuple of the unit and its multiple, such as (b"m", 15, 1, 1).
 */
export function numpyTime(
  code: "M8" | "m8",
  count: bigint,
  metadata: Item | undefined,
): string | null | undefined {
  if (count === NOT_A_TIME) return null;
  const tick = isCollection(metadata, "tuple") ? metadata.items[1] : undefined;
  const [packedName, multiple] = isCollection(tick, "tuple") ? tick.items : [];
  if (!Number.isSafeInteger(multiple)) return undefined;
  const name = packedBytesOf(packedName)?.toString() ?? "";
  const ticks = count * BigInt(multiple as number);

  if (name === "Y" || name === "M") {
    if (code === "m8") return ticks < 0n ? `-P${-ticks}${name}` : `P${ticks}${name}`;
    const months = Number(name === "Y" ? ticks * 12n : ticks);
    return isoTime(Date.UTC(1970, months))?.slice(0, name === "Y" ? 4 : 7);
  }
  const unit = UNITS.get(name);
  if (!unit) return undefined;
  const total = ticks * unit.seconds;
  return code === "m8" ? durationText(total, unit.decimals) : momentText(total, unit);
}

function momentText(sinceEpoch: bigint, { decimals, shown }: Unit): string | undefined {
  const perSecond = 10n ** BigInt(decimals);
  const fraction = ((sinceEpoch % perSecond) + perSecond) % perSecond;
  const text = isoTime(Number((sinceEpoch - fraction) / perSecond) * 1000)?.slice(0, shown);
  return text && decimals > 0 ? `${text}.${pad(fraction, decimals)}` : text;
}

/** Nothing outside the years 0 to 9999. */
function isoTime(milliseconds: number): string | undefined {
  const text: string | null = new Date(milliseconds).toJSON();
  return text && /^\d/.test(text) ? text : undefined;
}

import type { KeySpace } from "./key-space.ts";
import { IDENTITY_BYTES, type Stamp } from "./record.ts";
import type { Session } from "./session.ts";

export const ANYTHING = "*";

// MGET, unlike GET, reads a key of another type as missing.
const SCRIPT = `
local function read(key) return redis.call('MGET', key)[1] or '' end
local expected, record, ttl, newStamp = unpack(ARGV, 1, 4)
if expected ~= '${ANYTHING}' and read(KEYS[1]):sub(1, ${IDENTITY_BYTES}) ~= expected then return 0 end
for i = 3, #KEYS do
  local held, stamp = read(KEYS[i]), ARGV[i + 2]
  if held ~= stamp and not (held == '' and stamp == newStamp) then return 0 end
end
if record ~= '' then
  for i = 3, #KEYS do
    if redis.call('PTTL', KEYS[i]) < tonumber(ttl) or read(KEYS[i]) == '' then
      redis.call('SET', KEYS[i], ARGV[i + 2], 'PX', ttl)
    end
  end
  redis.call('SET', KEYS[2], record, 'PX', ttl)
end
if record == '' or KEYS[1] ~= KEYS[2] then redis.call('DEL', KEYS[1]) end
return 1`;

export interface Swap {
  readonly key: string;
  /** The record that the key must still hold; null for none. */
  readonly expected: Buffer | null | typeof ANYTHING;
  /** What the tags' keys must still hold. They are kept for at least as long as the new record. */
  readonly stamps: readonly Stamp[];
  /** A stamp that was never in use, and so may be given to a tag that has none. */
  readonly newStamp?: string;
  /** Without it, the key is only emptied. */
  readonly put?: { readonly key: string; readonly record: Buffer; readonly ttlMs: number };
}

/** The one atomic step behind claiming, renewing, storing and releasing. Says whether it happened. */
export async function swap(session: Session, space: KeySpace, change: Swap): Promise<boolean> {
  const { key, expected, stamps, newStamp = "", put } = change;
  const keys = [key, put?.key ?? key].map((each) => space.entry(each));
  const command = session.client.eval(
    SCRIPT,
    keys.length + stamps.length,
    ...keys,
    ...stamps.map(([tag]) => space.tag(tag)),
    expected === ANYTHING ? ANYTHING : (expected?.subarray(0, IDENTITY_BYTES) ?? ""),
    put?.record ?? "",
    Math.ceil(put?.ttlMs ?? 0),
    newStamp,
    ...stamps.map(([, stamp]) => stamp),
  );
  return Number(await session.reply(command)) === 1;
}

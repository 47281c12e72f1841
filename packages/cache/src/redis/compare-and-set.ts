import { RedisScript } from "@toolrail/redis";
import { IDENTITY_BYTES, type Stamp } from "./entry-format.ts";
import type { KeySpace } from "./key-space.ts";
import type { IdentifiedServer } from "./server-identity.ts";

export const ANYTHING = "*";

// MGET, unlike GET, reads a key of another type as missing.
const SCRIPT = new RedisScript(`
local function read(key) return redis.call('MGET', key)[1] or '' end
local expected, content, ttl, newStamp = unpack(ARGV, 1, 4)
if expected ~= '${ANYTHING}' and read(KEYS[1]):sub(1, ${IDENTITY_BYTES}) ~= expected then return 0 end
for i = 3, #KEYS do
  local held, stamp = read(KEYS[i]), ARGV[i + 2]
  if held ~= stamp and not (held == '' and stamp == newStamp) then return 0 end
end
if content ~= '' then
  for i = 3, #KEYS do
    if redis.call('PTTL', KEYS[i]) < tonumber(ttl) or read(KEYS[i]) == '' then
      redis.call('SET', KEYS[i], ARGV[i + 2], 'PX', ttl)
    end
  end
  redis.call('SET', KEYS[2], content, 'PX', ttl)
end
if content == '' or KEYS[1] ~= KEYS[2] then redis.call('DEL', KEYS[1]) end
return 1`);

export interface Change {
  readonly key: string;
  /** The content that the key must still hold; null for none. */
  readonly expected: Buffer | null | typeof ANYTHING;
  /** What the tags' keys must still hold. They are kept for at least as long as the new content. */
  readonly stamps: readonly Stamp[];
  /** A stamp that was never in use, and so may be given to a tag that has none. */
  readonly newStamp?: string;
  /** Without it, the key is only emptied. */
  readonly put?: { readonly key: string; readonly content: Buffer; readonly ttlMs: number };
}

/** The one atomic step behind claiming, renewing, storing and releasing. Says whether it happened. */
export async function compareAndSet(
  server: IdentifiedServer,
  space: KeySpace,
  change: Change,
): Promise<boolean> {
  const { key, expected, stamps, newStamp = "", put } = change;
  const keys = [key, put?.key ?? key].map((each) => space.entry(each));
  const tagKeys = stamps.map(([tag]) => space.tag(tag));
  const args = [
    expected === ANYTHING ? ANYTHING : (expected?.subarray(0, IDENTITY_BYTES) ?? ""),
    put?.content ?? "",
    Math.ceil(put?.ttlMs ?? 0),
    newStamp,
    ...stamps.map(([, stamp]) => stamp),
  ];
  return (await server.commands.run(SCRIPT, [...keys, ...tagKeys], args)) === 1;
}

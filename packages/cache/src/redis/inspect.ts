import type { Hit, Lookup } from "../stores/store.ts";
import type { KeySpace } from "./key-space.ts";
import { type Header, readHeader, readRecord } from "./record.ts";
import type { Session } from "./session.ts";

const FIRST_LINES_SCRIPT = `
local lines = {}
for i, key in ipairs(KEYS) do
  local record = redis.call('MGET', key)[1] or ''
  lines[i] = record:sub(1, (record:find('\\n', 1, true) or 1) - 1)
end
return lines`;

/** What each tag's key holds now. Invalidating a tag deletes its key, and so may Redis. */
export type Stamps = Map<string, string | undefined>;

/** What Redis held for a key at one moment. */
export interface Sighting {
  readonly serverId: string;
  readonly record: Buffer | null;
  readonly stamps: Stamps;
  readonly hit: Hit | undefined;
  /** Somebody is computing the value, and has not been invalidated. */
  readonly isLeased: boolean;
}

/** One round trip, or two when the entry has tags that the caller did not name. */
export async function inspect(
  session: Session,
  space: KeySpace,
  { key, tags }: Pick<Lookup, "key" | "tags">,
): Promise<Sighting> {
  const { serverId } = session;
  const command = session.client.mgetBuffer(space.entry(key), ...tags.map((tag) => space.tag(tag)));
  const held = await session.reply(command);
  const record = held[0] ?? null;
  const stamps: Stamps = new Map();
  for (const [index, tag] of tags.entries()) stamps.set(tag, held[index + 1]?.toString());
  const content = record && readRecord(record);
  if (!content) return { serverId, record, stamps, hit: undefined, isLeased: false };

  const { header } = content;
  const unread = header.stamps.map(([tag]) => tag).filter((tag) => !stamps.has(tag));
  if (unread.length > 0) await readStamps(session, space, unread, stamps);
  const isCurrent = stillHolds(header, session, stamps);
  const isLease = header.holds === "lease";
  const hit = isCurrent && !isLease ? content : undefined;
  return { serverId, record, stamps, hit, isLeased: isCurrent && isLease };
}

/** The keys that would be hits, judged by their headers alone. */
export async function liveKeys(session: Session, space: KeySpace): Promise<string[]> {
  const live = new Set<string>();
  for await (const keys of space.scan(session, "entry")) {
    const lines = await session.reply(session.client.eval(FIRST_LINES_SCRIPT, keys.length, keys));
    const headers = (lines as string[]).map(readHeader);
    const tags = headers.flatMap((header) => header?.stamps.map(([tag]) => tag) ?? []);
    const stamps = await readStamps(session, space, [...new Set(tags)]);
    for (const [index, key] of keys.entries()) {
      const header = headers[index];
      if (!header || header.holds === "lease" || !stillHolds(header, session, stamps)) continue;
      live.add(space.keyIn(key));
    }
  }
  return [...live];
}

export async function readStamps(
  session: Session,
  space: KeySpace,
  tags: readonly string[],
  into: Stamps = new Map(),
): Promise<Stamps> {
  if (tags.length === 0) return into;
  const held = await session.reply(session.client.mget(tags.map((tag) => space.tag(tag))));
  for (const [index, tag] of tags.entries()) into.set(tag, held[index] ?? undefined);
  return into;
}

/** A restarted server or a promoted replica may have missed the latest invalidations. */
function stillHolds(header: Header, { serverId }: Session, stamps: Stamps): boolean {
  return (
    header.server === serverId && header.stamps.every(([tag, stamp]) => stamps.get(tag) === stamp)
  );
}

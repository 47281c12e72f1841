import { RedisScript } from "@toolrail/redis";
import type { Hit, Lookup } from "../stores/store.ts";
import { decodeEntry, decodeHeader, type Header } from "./entry-format.ts";
import type { KeySpace } from "./key-space.ts";
import type { IdentifiedServer, ServerIdentity } from "./server-identity.ts";

const FIRST_LINES = new RedisScript(`
local lines = {}
for i, key in ipairs(KEYS) do
  local content = redis.call('MGET', key)[1] or ''
  lines[i] = content:sub(1, (content:find('\\n', 1, true) or 1) - 1)
end
return lines`);

/** What each tag's key holds now. Invalidating a tag deletes its key, and so may Redis. */
export type Stamps = Map<string, string | undefined>;

/** What Redis held for a key at one moment. */
export interface KeyState {
  readonly identity: ServerIdentity;
  readonly content: Buffer | null;
  readonly stamps: Stamps;
  readonly hit: Hit | undefined;
  /** Somebody is computing the value, and has not been invalidated. */
  readonly isLeased: boolean;
}

/** One round trip, or two when the entry has tags that the caller did not name. */
export async function readKey(
  server: IdentifiedServer,
  space: KeySpace,
  { key, tags }: Pick<Lookup, "key" | "tags">,
): Promise<KeyState> {
  const { commands, identity } = server;
  const keys = [space.entry(key), ...tags.map((tag) => space.tag(tag))];
  const held = (await commands.callBuffer("MGET", ...keys)) as (Buffer | null)[];
  const content = held[0] ?? null;
  const stamps: Stamps = new Map();
  for (const [index, tag] of tags.entries()) stamps.set(tag, held[index + 1]?.toString());
  const decoded = content && decodeEntry(content);
  if (!decoded) return { identity, content, stamps, hit: undefined, isLeased: false };

  const { header } = decoded;
  const unread = header.stamps.map(([tag]) => tag).filter((tag) => !stamps.has(tag));
  if (unread.length > 0) await readStamps(server, space, unread, stamps);
  const isCurrent = stillHolds(header, server, stamps);
  const isLease = header.holds === "lease";
  const hit = isCurrent && !isLease ? decoded : undefined;
  return { identity, content, stamps, hit, isLeased: isCurrent && isLease };
}

/** Those of `entryKeys` that would be hits, judged by their headers alone. */
export async function liveKeys(
  server: IdentifiedServer,
  space: KeySpace,
  entryKeys: readonly string[],
): Promise<string[]> {
  const headers = ((await server.commands.run(FIRST_LINES, entryKeys)) as string[]).map(
    decodeHeader,
  );
  const tags = headers.flatMap((header) => header?.stamps.map(([tag]) => tag) ?? []);
  const stamps = await readStamps(server, space, [...new Set(tags)]);
  return entryKeys.filter((_, index) => {
    const header = headers[index];
    return header && header.holds !== "lease" && stillHolds(header, server, stamps);
  });
}

export async function readStamps(
  server: IdentifiedServer,
  space: KeySpace,
  tags: readonly string[],
  into: Stamps = new Map(),
): Promise<Stamps> {
  if (tags.length === 0) return into;
  const held = (await server.commands.call("MGET", ...tags.map((tag) => space.tag(tag)))) as (
    | string
    | null
  )[];
  for (const [index, tag] of tags.entries()) into.set(tag, held[index] ?? undefined);
  return into;
}

function stillHolds(header: Header, { identity }: IdentifiedServer, stamps: Stamps): boolean {
  const { server, promotion = identity.promotion } = header;
  if (server !== identity.server || promotion !== identity.promotion) return false;
  return header.stamps.every(([tag, stamp]) => stamps.get(tag) === stamp);
}

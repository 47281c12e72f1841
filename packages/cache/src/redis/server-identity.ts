import { RedisScript, type RedisServer } from "@toolrail/redis";

/** A connection can outlast a failover and the way back, so its identity is asked again. */
const RECHECK_MS = 1000;
const KEY_TTL_MS = 30 * 24 * 3600 * 1000;

const REPLACE_ID = new RedisScript(`
if (redis.call('MGET', KEYS[1])[1] or '') == ARGV[1] then redis.call('SET', KEYS[1], ARGV[2], 'PX', ARGV[3]) end`);

/**
 * Which primary wrote an entry. After a restart or a failover, the data may lack the latest
 * invalidations, so entries that were written under another identity are not served.
 */
export interface ServerIdentity {
  /** Changes when the server restarts, or another takes its place. */
  readonly server: string;
  /** Changes when the same server is made primary again, with another's data. */
  readonly promotion?: string | undefined;
}

export interface IdentifiedServer {
  readonly commands: RedisServer;
  readonly identity: ServerIdentity;
}

/** Remembers the identity behind the current connection. */
export class ServerIdentifier {
  #connectedAt: number | undefined;
  #askedAt = 0;
  #identity: ServerIdentity | Promise<ServerIdentity> | undefined;
  /** The id of this connection alone, for a server on which none can be agreed. */
  #ownId = "";

  constructor(private readonly key: string) {}

  identify(server: RedisServer): ServerIdentity | Promise<ServerIdentity> {
    if (server.connectedAt !== this.#connectedAt) {
      this.#connectedAt = server.connectedAt;
      this.#ownId = crypto.randomUUID();
    } else if (this.#identity && performance.now() < this.#askedAt + RECHECK_MS) {
      return this.#identity;
    }
    const asking = this.#ask(server);
    const remember = (identity: ServerIdentity | undefined): void => {
      if (this.#identity === asking) this.#identity = identity;
    };
    asking.then(remember, () => remember(undefined));
    this.#askedAt = performance.now();
    this.#identity = asking;
    return asking;
  }

  async #ask(server: RedisServer): Promise<ServerIdentity> {
    if (!server.processId) return { server: (await agreeOnId(server, this.key)) ?? this.#ownId };
    const replication = String(await server.call("INFO", "replication"));
    return { server: server.processId, promotion: /^master_replid2:(\w+)/m.exec(replication)?.[1] };
  }
}

/**
 * Without `INFO`, processes agree on a random id through a key. A dump or a replica has that key
 * too, so the id counts only while the server also knows a script that names it: since Redis 7,
 * scripts are neither saved nor replicated. Gives nothing on an older server.
 */
async function agreeOnId(server: RedisServer, key: string): Promise<string | undefined> {
  for (;;) {
    const [held] = (await server.call("MGET", key)) as [string | null];
    if (held && (await knowsScript(server, markerOf(held)))) {
      await server.call("PEXPIRE", key, KEY_TTL_MS);
      return held;
    }
    const id = crypto.randomUUID();
    const isRedis7 = (await server.call("EVAL", markerOf(id), 0)) !== null;
    if (!isRedis7) return undefined;
    await server.run(REPLACE_ID, [key], [held ?? "", id, KEY_TTL_MS]);
  }
}

function markerOf(id: string): string {
  return `return rawget(redis, 'REDIS_VERSION_NUM') -- ${id}`;
}

async function knowsScript(server: RedisServer, script: string): Promise<boolean> {
  const sha = process.getBuiltinModule("node:crypto").hash("sha1", script);
  try {
    return (await server.call("EVALSHA", sha, 0)) !== null;
  } catch (error) {
    if ((error as Error).message.includes("NOSCRIPT")) return false;
    throw error;
  }
}

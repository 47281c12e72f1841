import { importOptional } from "@toolrail/core";
import type { Redis, RedisOptions } from "ioredis";
import type { RedisSettings } from "../options.ts";
import { within } from "./within.ts";

const CONNECT_TIMEOUT_MS = 5000;

/** By itself, ioredis would queue commands through an outage and send them when it is over. */
const FAIL_AT_ONCE: RedisOptions = {
  lazyConnect: true,
  retryStrategy: null,
  enableOfflineQueue: false,
  enableAutoPipelining: false,
  disconnectTimeout: 0,
  keyPrefix: "",
};

/** One connection, for as long as it works. */
export class Session {
  /** Changes when the server restarts or another takes its place. */
  serverId = "";
  readonly client: Redis;

  constructor(
    template: Redis,
    private readonly timeoutMs: number,
  ) {
    this.client = template.duplicate(FAIL_AT_ONCE);
  }

  async open(): Promise<void> {
    let cause: unknown;
    this.client.on("error", (error) => {
      cause ??= error;
    });
    // `connect` only says that the connection closed; the event says why.
    await within(CONNECT_TIMEOUT_MS, this.#shakeHands(), tooSlow).catch((error: unknown) => {
      throw cause ?? error;
    });
    // A command's timer keeps the process alive; an idle cache does not.
    this.client.stream.unref();
  }

  /** A command's reply, or a rejection if it is late. */
  reply<Reply>(command: Promise<Reply>): Promise<Reply> {
    return within(this.timeoutMs, command, tooSlow);
  }

  async close(): Promise<void> {
    // Replies come in order, so this one follows those of the commands still under way.
    await this.reply(this.client.ping()).catch(() => {});
    this.client.disconnect();
  }

  async #shakeHands(): Promise<void> {
    await this.client.connect();
    const info = await this.client.info("server").catch((error: Error) => {
      if (error.message.startsWith("NOPERM")) return "";
      throw error;
    });
    this.serverId = /^run_id:(\w+)/m.exec(info)?.[1] ?? "";
  }
}

/** A client that only lends its settings to each session. */
export async function templateFor({ server }: RedisSettings): Promise<Redis> {
  if (typeof server !== "string") return server as Redis;
  const { Redis } = await importOptional("ioredis", () => import("ioredis"));
  return new Redis(server, { lazyConnect: true });
}

function tooSlow(): never {
  throw new Error("No answer in time");
}

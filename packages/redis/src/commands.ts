import { tooSlow } from "./errors.ts";
import type { Replicas } from "./replicas.ts";
import type { RedisScript, ScriptReply } from "./script.ts";
import type { Socket } from "./socket.ts";

export type Argument = string | number | Buffer;

const KEYS_PER_SCAN = 1000;
/** A script must start this long before its caller's deadline, so that the reply has time to travel. */
const REPLY_MARGIN_MS = 5;

/** A primary, as one caller sees it until its deadline. After that, nothing more is sent. */
export interface RedisServer {
  /** The `run_id` of the server's process. Absent if the user may not run `INFO`. */
  readonly processId: string | undefined;
  /** When the connection was made, by `performance.now()`. */
  readonly connectedAt: number;
  /** For writes that must outlast a failover: `check` before them, and `confirm` afterwards. */
  readonly replicas: { check(): Promise<void> | undefined; confirm(): Promise<void> };
  call(command: string, ...args: Argument[]): Promise<unknown>;
  callBuffer(command: string, ...args: Argument[]): Promise<unknown>;
  run(script: RedisScript, keys: readonly string[], args?: readonly Argument[]): Promise<unknown>;
  /** One step of `SCAN` for the keys that start with `prefix`. The first and last cursor is "0". */
  scanFrom(cursor: string, prefix: string): Promise<[cursor: string, keys: string[]]>;
  /** All those keys, in batches, none of them empty. As `SCAN` does, it may give a key twice. */
  scan(prefix: string): AsyncGenerator<string[], void>;
}

type ScriptMethods = Record<string, (...args: Argument[]) => Promise<ScriptReply>>;

export class Commands implements RedisServer {
  readonly processId: string | undefined;
  readonly connectedAt: number;
  readonly replicas: Replicas;

  constructor(
    private readonly socket: Socket,
    /** By `performance.now()`. */
    private readonly deadline: number,
  ) {
    this.processId = socket.processId;
    this.connectedAt = socket.connectedAt;
    this.replicas = socket.replicas;
  }

  call(command: string, ...args: Argument[]): Promise<unknown> {
    return this.#send((client) => client.call(command, args));
  }

  callBuffer(command: string, ...args: Argument[]): Promise<unknown> {
    return this.#send((client) => client.callBuffer(command, args));
  }

  async run(
    { name, lua }: RedisScript,
    keys: readonly string[],
    args: readonly Argument[] = [],
  ): Promise<unknown> {
    const { client, clock } = this.socket;
    if (!(name in client)) client.defineCommand(name, { lua });
    const methods = client as unknown as ScriptMethods;
    // A script that was turned away while its caller still waits has met a clock that was set.
    for (;;) {
      const sentAt = performance.now();
      const latest = clock.at(this.deadline - REPLY_MARGIN_MS);
      const [serverTime, hasRun, value = null] = await this.#send(
        () => methods[name]?.(keys.length, ...keys, ...args, latest) as Promise<ScriptReply>,
      );
      clock.observe(serverTime, sentAt);
      if (hasRun) return value;
      if (performance.now() > this.deadline - REPLY_MARGIN_MS) tooSlow();
    }
  }

  scanFrom(cursor: string, prefix: string): Promise<[cursor: string, keys: string[]]> {
    const pattern = `${prefix.replace(/[\\*?[\]]/g, "\\$&")}*`;
    return this.#send((client) => client.scan(cursor, "MATCH", pattern, "COUNT", KEYS_PER_SCAN));
  }

  async *scan(prefix: string): AsyncGenerator<string[], void> {
    let cursor = "0";
    do {
      const [next, keys] = await this.scanFrom(cursor, prefix);
      if (keys.length > 0) yield keys;
      cursor = next;
    } while (cursor !== "0");
  }

  readonly #send: Socket["send"] = (command) => {
    if (performance.now() > this.deadline) tooSlow();
    return this.socket.send(command);
  };
}

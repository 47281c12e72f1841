import type { ToolError } from "@toolrail/core";
import { outage } from "./errors.ts";
import type { Socket } from "./socket.ts";

export const RETRY_MS = 200;

/** Where a key's primary is found. */
export interface Topology {
  /** Throws or rejects at once while that primary is known to be down. */
  socketFor(key: string): Socket | Promise<Socket>;
  sockets(): Promise<Socket[]>;
  /** Looks again where the keys are, if they can move. */
  refresh?(): Promise<void>;
  close(): Promise<void>;
}

export interface TopologySettings {
  readonly timeoutMs: number;
  /** Called once for each outage of a primary. */
  onOutage(error: ToolError): void;
}

/** Keeps a socket to one primary open. */
export class Reconnector implements Topology {
  #socket: Socket | undefined;
  #opening: Promise<Socket>;
  /** Why there is no socket, from the first failure until the next success. */
  #outage: ToolError | undefined;
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(
    private readonly open: () => Promise<Socket>,
    private readonly settings: TopologySettings,
  ) {
    this.#opening = this.#connect();
  }

  get isDown(): boolean {
    return this.#outage !== undefined;
  }

  socketFor(): Socket | Promise<Socket> {
    if (this.#outage) throw outage(this.#outage.cause);
    return this.#socket ?? this.#opening;
  }

  async sockets(): Promise<Socket[]> {
    return [await this.socketFor()];
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#retry);
    await this.#socket?.close(this.settings.timeoutMs);
  }

  #connect(): Promise<Socket> {
    const opening = this.open();
    opening.then(
      (socket) => this.#adopt(socket),
      (error: unknown) => {
        if (this.#isClosed) return;
        this.#report(outage(error));
        this.#retry = setTimeout(() => this.#reconnect(), RETRY_MS).unref();
      },
    );
    return opening;
  }

  #reconnect(): void {
    if (!this.#isClosed) this.#opening = this.#connect();
  }

  async #adopt(socket: Socket): Promise<void> {
    if (this.#isClosed) return socket.end();
    this.#socket = socket;
    this.#outage = undefined;
    const reason = await socket.ended;
    this.#socket = undefined;
    // Without a reason the server may only have closed an idle connection, so callers wait.
    if (reason && !this.#isClosed) this.#report(reason);
    this.#reconnect();
  }

  #report(error: ToolError): void {
    if (!this.#outage) this.settings.onOutage(error);
    this.#outage = error;
  }
}

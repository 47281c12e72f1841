import type { Run, Toolkit } from "@toolrail/core";
import { ConnectionState } from "./connection-state.ts";
import { MAX_TEXT_CHARS } from "./to-call-result.ts";

/** Gets the client's folders, or `undefined` for the list of tools and for a client without any. */
export type ToolkitForRoots = (roots: string[] | undefined) => Toolkit;

export interface SessionOptions {
  deps?: unknown;
  scope?: string;
  /** After this long without a call, the guard's limits start afresh. Default: never. */
  idleSeconds?: number | undefined;
}

/** A connection's run. */
export class Session {
  readonly #options: SessionOptions;
  readonly #state = new ConnectionState();
  #run: Run;
  #rootsKey: string | undefined;
  #activeCalls = 0;
  #lastActive = Date.now();

  constructor(toolkit: Toolkit, options: SessionOptions) {
    this.#options = options;
    this.#run = this.#startRun(toolkit);
  }

  /** The run's state carries over, so a change of folders resets no limit. */
  useRoots(roots: string[], forRoots: ToolkitForRoots): void {
    const key = roots.join("\0");
    if (key === this.#rootsKey) return;
    this.#run = this.#startRun(forRoots(roots));
    this.#rootsKey = key;
  }

  async during<Result>(call: (run: Run) => Promise<Result>): Promise<Result> {
    const idleMs = this.#activeCalls > 0 ? 0 : Date.now() - this.#lastActive;
    if (idleMs > (this.#options.idleSeconds ?? Number.POSITIVE_INFINITY) * 1000) {
      this.#state.resetGuard();
    }
    this.#activeCalls++;
    try {
      return await call(this.#run);
    } finally {
      this.#activeCalls--;
      this.#lastActive = Date.now();
    }
  }

  #startRun(toolkit: Toolkit): Run {
    const { deps, scope } = this.#options;
    const maxOutputChars = Math.min(toolkit.maxOutputChars, MAX_TEXT_CHARS);
    return toolkit.startRun({ deps, scope, state: this.#state, maxOutputChars });
  }
}

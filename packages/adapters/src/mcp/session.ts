import type { Run, RunState, Toolkit } from "@toolrail/core";
import { MAX_TEXT_CHARS } from "./to-call-result.ts";

/** Gets the client's folders, or `undefined` for the list of tools and for a client without any. */
export type ToolkitForRoots = (roots: string[] | undefined) => Toolkit;

export interface SessionOptions {
  deps?: unknown;
  scope?: string;
  /** After this long without a call, the next one starts a fresh run. Default: never. */
  idleSeconds?: number | undefined;
}

/** A connection's run. */
export class Session {
  readonly #options: SessionOptions;
  #toolkit: Toolkit;
  #run: Run;
  #rootsKey: string | undefined;
  #activeCalls = 0;
  #lastActive = Date.now();

  constructor(toolkit: Toolkit, options: SessionOptions) {
    this.#options = options;
    this.#toolkit = toolkit;
    this.#run = this.#startRun(undefined);
  }

  /** The run's state carries over, so a change of folders resets no limit. */
  useRoots(roots: string[], forRoots: ToolkitForRoots): void {
    const key = roots.join("\0");
    if (key === this.#rootsKey) return;
    this.#toolkit = forRoots(roots);
    this.#rootsKey = key;
    this.#run = this.#startRun(this.#run.state);
  }

  async during<Result>(call: (run: Run) => Promise<Result>): Promise<Result> {
    const idleMs = this.#activeCalls > 0 ? 0 : Date.now() - this.#lastActive;
    if (idleMs > (this.#options.idleSeconds ?? Number.POSITIVE_INFINITY) * 1000) {
      this.#run = this.#startRun(undefined);
    }
    this.#activeCalls++;
    try {
      return await call(this.#run);
    } finally {
      this.#activeCalls--;
      this.#lastActive = Date.now();
    }
  }

  #startRun(state: RunState | undefined): Run {
    const { deps, scope } = this.#options;
    const maxOutputChars = Math.min(this.#toolkit.maxOutputChars, MAX_TEXT_CHARS);
    return this.#toolkit.startRun({ deps, scope, state, maxOutputChars });
  }
}

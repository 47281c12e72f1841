import type { Sandbox } from "@toolrail/validators";
import { type Store, storeOf } from "../history/store.ts";

/** How long a change may keep the event loop to itself. */
const TURN_MS = 10;

/** What every stage of a change needs. */
export class Workplace {
  readonly store: Store;
  #turnEnds = performance.now() + TURN_MS;

  constructor(
    readonly sandbox: Sandbox,
    readonly signal?: AbortSignal | undefined,
  ) {
    this.store = storeOf(sandbox);
  }

  /** A real path as results and messages give it. */
  show(path: string): string {
    return this.sandbox.paths.display(path);
  }

  /** Await this in long loops of synchronous calls. It lets other work run, and heeds the signal. */
  pace(): Promise<void> | undefined {
    this.signal?.throwIfAborted();
    if (performance.now() < this.#turnEnds) return undefined;
    return new Promise(setImmediate).then(() => {
      this.#turnEnds = performance.now() + TURN_MS;
    });
  }

  /** For work that must run to its end, such as putting things back after a cancellation. */
  unstoppable(): Workplace {
    return new Workplace(this.sandbox);
  }
}

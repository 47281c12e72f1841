import { Pacer } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { Store } from "./store.ts";

/** One call's use of a workspace: the sandbox, the store and the signal that every stage needs. */
export class Operation {
  readonly store: Store;
  readonly pacer: Pacer;

  constructor(
    readonly sandbox: Sandbox,
    readonly signal?: AbortSignal | undefined,
  ) {
    this.store = new Store(sandbox.stateDir);
    this.pacer = new Pacer(signal);
  }

  /** A real path as results and messages give it. */
  show(path: string): string {
    return this.sandbox.paths.display(path);
  }

  /** Await this in long loops of synchronous calls. It lets other work run, and heeds the signal. */
  pace(): Promise<void> | undefined {
    this.signal?.throwIfAborted();
    return this.pacer.due ? this.pacer.pause() : undefined;
  }

  /** For work that must run to its end, such as putting things back after a cancellation. */
  unstoppable(): Operation {
    return new Operation(this.sandbox);
  }
}

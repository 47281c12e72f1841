import type { ToolContext } from "@toolrail/core";

const TURN_MS = 8;

/** Shares the event loop: long synchronous work asks now and then whether its turn is over. */
export class Turn {
  #ends = performance.now() + TURN_MS;

  constructor(private readonly context: ToolContext) {}

  get isOver(): boolean {
    return performance.now() > this.#ends;
  }

  /** Lets other calls run, and throws if this one was stopped meanwhile. */
  async pass(): Promise<void> {
    await new Promise(setImmediate);
    this.context.signal.throwIfAborted();
    this.#ends = performance.now() + TURN_MS;
  }
}

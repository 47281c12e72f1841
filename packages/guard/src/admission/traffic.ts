import type { Attempt } from "./attempt.ts";

/** A call's place in a lane. */
export interface Place {
  /** Absent when the call got in at once. */
  readonly turn: Promise<void> | undefined;
  /** Gives the place up, whether or not its turn has come. */
  leave(): void;
}

interface Lane {
  inside: number;
  /** Each lets one waiting call in, or answers false because that call has left. */
  readonly queue: (() => boolean)[];
}

/** The calls of one run that have not finished. Unlike its history, this is never saved. */
export class Traffic {
  /** Waiting or running, in the order they were issued. */
  readonly attempts = new Set<Attempt>();
  readonly #lanes = new Map<unknown, Lane>();

  /** Joins the lane called `name`, which lets `width` calls in at a time, first come first. */
  queueUp(name: unknown, width: number): Place {
    const lane = this.#lanes.get(name) ?? { inside: 0, queue: [] };
    this.#lanes.set(name, lane);
    let state: "waiting" | "inside" | "left" = "waiting";
    const leave = (): void => {
      if (state === "inside") this.#passOn(name, lane);
      state = "left";
    };
    if (lane.inside < width) {
      lane.inside++;
      state = "inside";
      return { turn: undefined, leave };
    }
    const turn = new Promise<void>((resolve) => {
      lane.queue.push(() => {
        if (state === "left") return false;
        state = "inside";
        resolve();
        return true;
      });
    });
    return { turn, leave };
  }

  #passOn(name: unknown, lane: Lane): void {
    for (let letIn = lane.queue.shift(); letIn; letIn = lane.queue.shift()) {
      if (letIn()) return;
    }
    if (--lane.inside === 0) this.#lanes.delete(name);
  }
}

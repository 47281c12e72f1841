import type { Snapshot } from "@toolrail/core";
import type { Lookup } from "../stores/store.ts";

/** What a computation leaves for the callers who waited on it. */
export type Outcome =
  | { readonly kind: "value"; readonly snapshot: Snapshot }
  | { readonly kind: "failure"; readonly error: unknown }
  /** The value cannot be copied, so each caller needs a computation of its own. */
  | { readonly kind: "uncopyable" }
  /** It was cancelled, invalidated or not theirs to see, so they start over. */
  | { readonly kind: "start-over" };

export const START_OVER: Outcome = { kind: "start-over" };

/** A computation that is running in this process. */
export interface Running {
  readonly tags: readonly string[];
  readonly outcome: Promise<Outcome>;
  /** False once it has finished; a result that comes after that is neither stored nor shared. */
  isCurrent(): boolean;
  finish(outcome: Outcome): void;
}

export class InFlight {
  readonly #byKey = new Map<string, Running>();

  get(key: string): Running | undefined {
    return this.#byKey.get(key);
  }

  start({ key, tags }: Lookup): Running {
    let resolve: (outcome: Outcome) => void;
    const running: Running = {
      tags,
      outcome: new Promise((settle) => {
        resolve = settle;
      }),
      isCurrent: () => this.#byKey.get(key) === running,
      finish: (outcome) => {
        if (running.isCurrent()) this.#byKey.delete(key);
        resolve(outcome);
      },
    };
    this.#byKey.set(key, running);
    return running;
  }

  /** Invalidates those with a tag, or all. */
  invalidate(tag?: string): void {
    for (const running of this.#byKey.values()) {
      if (tag === undefined || running.tags.includes(tag)) running.finish(START_OVER);
    }
  }
}

import type { Snapshot } from "@toolrail/core";
import type { Lookup } from "./stores/store.ts";

/** What a computation leaves for the callers who waited on it. */
export type Landing =
  | { readonly kind: "value"; readonly snapshot: Snapshot }
  | { readonly kind: "failure"; readonly error: unknown }
  /** The value cannot be copied, so each caller needs a computation of its own. */
  | { readonly kind: "uncopyable" }
  /** It was cancelled, invalidated or not theirs to see, so they start over. */
  | { readonly kind: "nothing" };

export const NOTHING: Landing = { kind: "nothing" };

/** A computation that is running in this process. */
export interface Flight {
  readonly tags: readonly string[];
  readonly landing: Promise<Landing>;
  /** False once it has landed; a result that comes after that is neither stored nor shared. */
  isCurrent(): boolean;
  land(landing: Landing): void;
}

export class Flights {
  readonly #byKey = new Map<string, Flight>();

  get(key: string): Flight | undefined {
    return this.#byKey.get(key);
  }

  start({ key, tags }: Lookup): Flight {
    let resolve: (landing: Landing) => void;
    const flight: Flight = {
      tags,
      landing: new Promise((settle) => {
        resolve = settle;
      }),
      isCurrent: () => this.#byKey.get(key) === flight,
      land: (landing) => {
        if (flight.isCurrent()) this.#byKey.delete(key);
        resolve(landing);
      },
    };
    this.#byKey.set(key, flight);
    return flight;
  }

  /** Invalidates those with a tag, or all. */
  abandon(tag?: string): void {
    for (const flight of this.#byKey.values()) {
      if (tag === undefined || flight.tags.includes(tag)) flight.land(NOTHING);
    }
  }
}

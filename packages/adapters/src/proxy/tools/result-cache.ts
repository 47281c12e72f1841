import type { CachePolicy } from "@toolrail/core";

/**
 * Decides which results the toolkit's cache may serve, for all connections to the server. The
 * generation is part of each key, so raising it empties the cache.
 */
export class ResultCache {
  readonly seconds: ReadonlyMap<string, number>;
  #generation = 0;
  #changesUnderWay = 0;

  constructor(seconds: Readonly<Record<string, number>>) {
    this.seconds = new Map(Object.entries(seconds));
  }

  /** `keyOf` gives what else a call's result depends on, or nothing to keep it from the cache. */
  policyFor(
    name: string,
    keyOf: (args: object) => string | undefined,
  ): CachePolicy<object> | undefined {
    const ttl = this.seconds.get(name);
    if (ttl === undefined) return undefined;
    const fingerprint = (args: object): string | undefined => {
      const key = this.#changesUnderWay > 0 ? undefined : keyOf(args);
      return key && `${key}:${this.#generation}`;
    };
    return { ttl, local: true, fingerprint };
  }

  empty(): void {
    this.#generation++;
  }

  /** For a call that may change what the cached tools give. Meanwhile nothing is served or kept. */
  async duringChange<Result>(work: () => Promise<Result>): Promise<Result> {
    this.#changesUnderWay++;
    try {
      return await work();
    } finally {
      this.#changesUnderWay--;
      this.empty();
    }
  }
}

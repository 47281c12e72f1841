import type { LeaseTerms } from "../store/store.ts";

/** A call that holds something in a shared store. */
interface Holder {
  renew(): void;
}

/** Shows other processes that this one's calls are alive. When it dies, what they held comes free. */
export class Leases {
  readonly #running = new Set<Holder>();
  /** Threads and guards of one process have the same holder. */
  readonly #prefix = `${crypto.randomUUID().slice(0, 8)}.`;
  #members = 0;
  #timer: NodeJS.Timeout | undefined;

  constructor(readonly terms: LeaseTerms) {}

  newMember(): string {
    return `${this.terms.holder} ${this.#prefix}${this.#members++}`;
  }

  keep(call: Holder): void {
    this.#running.add(call);
    this.#timer ??= setInterval(() => this.#renew(), this.terms.renewMs).unref();
  }

  drop(call: Holder): void {
    this.#running.delete(call);
  }

  #renew(): void {
    for (const call of this.#running) call.renew();
    if (this.#running.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}

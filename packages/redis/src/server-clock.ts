/** Translates `performance.now()` to a server's clock, erring on the early side. */
export class ServerClock {
  #offset = 0;

  /** The server read `serverTime` at some moment between `sentAt` and now. */
  observe(serverTime: number, sentAt: number): void {
    const least = serverTime - performance.now();
    const most = serverTime + 1 - sentAt;
    // An offset outside these bounds was too cautious, or one of the clocks has been set since.
    if (this.#offset < least || this.#offset > most) this.#offset = least;
  }

  at(localTime: number): number {
    return Math.floor(localTime + this.#offset);
  }
}

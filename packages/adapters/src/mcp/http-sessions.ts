/** What an HTTP session of revision 2025-11-25 holds. */
export interface HttpSession {
  readonly scope: string | undefined;
  /** It has requests under way, or a client that listens. */
  readonly isBusy: boolean;
  close(): Promise<void>;
}

/** Most clients never end their sessions, so those that were used longest ago make room. */
export class HttpSessions<Held extends HttpSession> {
  /** In the order of their last use. */
  readonly #sessions = new Map<string, Held>();
  readonly #max: number;

  constructor(max: number) {
    this.#max = max;
  }

  /** Another tenant's session is as good as unknown. */
  find(id: string, scope: string | undefined): Held | undefined {
    const session = this.#sessions.get(id);
    if (!session || session.scope !== scope) return undefined;
    this.#sessions.delete(id);
    this.#sessions.set(id, session);
    return session;
  }

  /** False if there is no room, because all are busy. */
  makeRoom(): boolean {
    if (this.#sessions.size < this.#max) return true;
    for (const [id, session] of this.#sessions) {
      if (session.isBusy) continue;
      this.#sessions.delete(id);
      void session.close();
      return true;
    }
    return false;
  }

  add(id: string, session: Held): void {
    this.#sessions.set(id, session);
  }

  delete(id: string): void {
    this.#sessions.delete(id);
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.#sessions.values(), (session) => session.close()));
  }
}

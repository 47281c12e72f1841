import type { Claim } from "../store/claims.ts";
import type { Answer } from "../store/store.ts";

/** More requests for the very same call push the oldest out. */
const MAX_REQUESTS = 100;

export interface Request {
  readonly id: string;
  /** Empty for a call that was given no id. */
  readonly callId: string;
  /** On the store's clock. */
  readonly until: number;
  readonly state: "pending" | "approved" | "rejected";
  readonly reason?: string | undefined;
  /** The call that asked has been told of the rejection. */
  readonly wasReported?: boolean;
}

export type Take = (claims: readonly Claim[]) => Answer | Promise<Answer>;

/**
 * The requests to approve one tool with one set of arguments, as they were when read. They are one
 * entry of their scope, so that using an approval is a claim like any other of the call.
 */
export class Requests {
  /** Oldest first, without those that have expired. */
  readonly all: readonly Request[];

  private constructor(
    private readonly name: string,
    private readonly stored: string,
    readonly now: number,
  ) {
    const all: Request[] = stored ? JSON.parse(stored) : [];
    this.all = all.filter(({ until }) => until > now);
  }

  static async read(take: Take, name: string): Promise<Requests> {
    const { denials, now } = await take([{ op: "get", per: "scope", name }]);
    return new Requests(name, denials[0]?.found as string, now);
  }

  /** The claims that swap `old` for `next`. They are denied if anything has changed since the read. */
  swap(old: Request | undefined, next: Request | undefined): Claim[] {
    const { name, stored, now } = this;
    const kept = [...this.all.filter((each) => each !== old), ...(next ? [next] : [])];
    const value = kept.length > 0 ? JSON.stringify(kept.slice(-MAX_REQUESTS)) : "";
    const ms = Math.max(1, ...kept.map(({ until }) => until - now));
    return [
      { op: "expect", per: "scope", name, value: stored },
      { op: "set", per: "scope", name, value, ms },
    ];
  }
}

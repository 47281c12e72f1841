import {
  fromTagged,
  type PendingApproval,
  ToolError,
  takeSnapshot,
  toTagged,
} from "@toolrail/core";
import { scopeKey } from "../run/account.ts";
import type { Claim, Member } from "../store/claims.ts";
import { Ledger } from "../store/ledger.ts";
import type { Store } from "../store/store.ts";
import { Requests, type Take } from "./requests.ts";

/** No scope's key, since those are JSON. */
const INDEX = "approvals";
const ALL_SCOPES = "pending";

interface Filed {
  /** The name of the `Requests` that hold its state. */
  readonly name: string;
  readonly approval: PendingApproval;
}

/**
 * Where people find and decide approvals. It is an index over all scopes, by id. Whether one is
 * pending is known only to the `Requests` in its own scope.
 */
export class ApprovalDesk {
  readonly #index: Take;

  constructor(private readonly store: Store) {
    this.#index = this.#takeIn(INDEX);
  }

  /** Filing one again does no harm. */
  async file(name: string, approval: PendingApproval, ms: number): Promise<void> {
    const { id, scope } = approval;
    const snapshot = takeSnapshot({ name, approval }, Number.POSITIVE_INFINITY);
    await this.#index([
      {
        op: "set",
        per: "scope",
        name: `id:${id}`,
        value: JSON.stringify(toTagged(snapshot?.root)),
        ms,
      },
      ...listsOf(scope).map(
        (list): Claim => ({ op: "hold", per: "scope", name: list, member: id, ms }),
      ),
    ]);
  }

  /** The soonest to expire first. */
  async pending(scope: string | undefined): Promise<PendingApproval[]> {
    const name = scope === undefined ? ALL_SCOPES : listOf(scope);
    const { denials } = await this.#index([{ op: "members", per: "scope", name }]);
    const found = await Promise.all(
      ((denials[0]?.found ?? []) as Member[]).map(async ([id]) => {
        const filed = await this.#find(id);
        if (!filed) return [];
        const { all } = await Requests.read(
          this.#takeIn(scopeKey(filed.approval.scope)),
          filed.name,
        );
        return all.some((each) => each.id === id && each.state === "pending") ? filed.approval : [];
      }),
    );
    return found.flat().sort((a, b) => Date.parse(a.expiresAt) - Date.parse(b.expiresAt));
  }

  /** The first decision stands. */
  async decide(id: string, state: "approved" | "rejected", reason?: string): Promise<void> {
    const filed = await this.#find(id);
    if (!filed) throw notPending(id, "is unknown or has expired");
    const { scope } = filed.approval;
    const take = this.#takeIn(scopeKey(scope));
    for (;;) {
      const requests = await Requests.read(take, filed.name);
      const request = requests.all.find((each) => each.id === id);
      if (!request) throw notPending(id, "has been used or has expired");
      if (request.state === state) break;
      if (request.state !== "pending") throw notPending(id, `has been ${request.state} already`);
      const { denials } = await take(requests.swap(request, { ...request, state, reason }));
      if (denials.length === 0) break;
    }
    await this.#index(
      listsOf(scope).map((name) => ({ op: "release", per: "scope", name, member: id })),
    );
  }

  async #find(id: string): Promise<Filed | undefined> {
    const { denials } = await this.#index([{ op: "get", per: "scope", name: `id:${id}` }]);
    const stored = denials[0]?.found as string;
    return stored ? (fromTagged(JSON.parse(stored)) as Filed) : undefined;
  }

  #takeIn(scope: string): Take {
    const owner = { scope, run: "", ledger: new Ledger() };
    return (claims) => this.store.take({ owner, claims, keepMs: 1, isDryRun: false });
  }
}

function listOf(scope: string | undefined): string {
  return `${ALL_SCOPES}:${scopeKey(scope)}`;
}

function listsOf(scope: string | undefined): string[] {
  return [ALL_SCOPES, listOf(scope)];
}

function notPending(id: string, why: string): ToolError {
  return new ToolError({
    code: "APPROVAL_NOT_FOUND",
    message: `The approval ${JSON.stringify(id)} ${why}.`,
    suggestion: "List the pending approvals, and use the id of one of those.",
  });
}

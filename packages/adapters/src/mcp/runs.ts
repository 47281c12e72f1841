import type { Run, RunOptions, Toolkit } from "@toolrail/core";
import { getOrInsert } from "../bridge/get-or-insert.ts";
import { RecentMap } from "../bridge/recent-map.ts";
import { ResettableState } from "./resettable-state.ts";

/** Where `_meta` names a conversation: for any client, for Codex and for VS Code. */
const RUN_KEYS = ["toolrail/run", "threadId", "vscode.conversationId"];
/** Where it names a call: for any client, and for Claude Code. */
const CALL_KEYS = ["toolrail/call", "claudecode/toolUseId"];
const MAX_ID_CHARS = 1000;

/** Whose request it is. */
export interface Tenant {
  scope?: string | undefined;
  deps?: unknown;
}

/** Where a call comes from. A model writes only the arguments, which have no say in this. */
export interface CallOrigin extends Tenant {
  readonly meta: Readonly<Record<string, unknown>>;
  readonly client: string | undefined;
  /** Stands for the stdio connection or the HTTP session. Revision 2026-07-28 has none on HTTP. */
  readonly connection: object | undefined;
  /** From revision 2026-07-28 on, a connection is not a conversation. */
  readonly isModern: boolean;
}

export function callIdOf({ meta }: CallOrigin): string | undefined {
  return firstId(meta, CALL_KEYS);
}

/** Finds each call's run: the one that `_meta` names, or its connection's, or its scope's. */
export class Runs {
  readonly #named = new RecentMap<string, HeldRun>();
  readonly #ofConnection = new WeakMap<object, HeldRun>();
  readonly #ofScope = new RecentMap<string | undefined, HeldRun>();
  readonly #idleMs: number;
  readonly #maxOutputChars: number;

  constructor(idleSeconds: number | undefined, maxOutputChars: number) {
    this.#idleMs = (idleSeconds ?? Number.POSITIVE_INFINITY) * 1000;
    this.#maxOutputChars = maxOutputChars;
  }

  async during<Result>(
    toolkit: Toolkit,
    origin: CallOrigin,
    work: (run: Run) => Promise<Result>,
  ): Promise<Result> {
    const { meta, scope, deps, client, isModern } = origin;
    const id = firstId(meta, RUN_KEYS);
    const held = this.#find(id, origin);
    const shared = isModern && id === undefined;
    const maxOutputChars = Math.min(toolkit.maxOutputChars, this.#maxOutputChars);
    const run = held.runOn(toolkit, { id, scope, deps, client, shared, maxOutputChars });
    if (held.activeCalls === 0 && Date.now() - held.lastActive > this.#idleMs) {
      held.state.resetGuard();
    }
    held.activeCalls++;
    try {
      return await work(run);
    } finally {
      held.activeCalls--;
      held.lastActive = Date.now();
    }
  }

  #find(id: string | undefined, { scope, connection }: CallOrigin): HeldRun {
    const create = (): HeldRun => new HeldRun();
    if (id !== undefined) return getOrInsert(this.#named, JSON.stringify([scope, id]), create);
    if (connection) return getOrInsert(this.#ofConnection, connection, create);
    return getOrInsert(this.#ofScope, scope, create);
  }
}

class HeldRun {
  readonly state = new ResettableState();
  activeCalls = 0;
  lastActive = Date.now();
  #latest: { run: Run; toolkit: Toolkit; options: RunOptions } | undefined;

  /** The state carries over, so other tools or deps reset no limit. */
  runOn(toolkit: Toolkit, options: RunOptions): Run {
    const latest = this.#latest;
    const isSame = latest?.options.scope === options.scope && latest?.options.deps === options.deps;
    if (latest?.toolkit === toolkit && isSame) return latest.run;
    const run = toolkit.startRun({ ...options, state: this.state });
    this.#latest = { run, toolkit, options };
    return run;
  }
}

function firstId(meta: CallOrigin["meta"], keys: readonly string[]): string | undefined {
  for (const key of keys) {
    const id = meta[key];
    if (typeof id === "number" || typeof id === "bigint") return `${id}`;
    if (typeof id === "string" && id !== "" && id.length <= MAX_ID_CHARS) return id;
  }
  return undefined;
}

import { ToolError } from "@toolrail/core";
import * as z from "zod";

/** Forgetting an older one is safe: the agent is asked to repeat the prerequisite. */
const MAX_REMEMBERED_ARGUMENTS = 10_000;
export const MAX_RECENT_CALLS = 100;

const count = z.int().min(0);
const savedSchema = z.strictObject({
  version: z.literal(1),
  tools: z.array(
    z.strictObject({ name: z.string(), calls: count, successes: count, failures: count }),
  ),
  arguments: z.array(z.string()),
  recent: z.array(z.strictObject({ call: z.string(), result: z.string() })),
});

/** A context as plain JSON. */
export type SavedContext = z.output<typeof savedSchema>;

export type RecentCall = Readonly<SavedContext["recent"][number]>;

export interface Tally {
  calls: number;
  successes: number;
  failures: number;
}

/** What a run has done so far. Its size is bounded, however many calls the run makes. */
export class History {
  totalCalls = 0;
  /** The latest finished calls, oldest first. */
  recent: RecentCall[] = [];
  readonly #tallies = new Map<string, Tally>();
  /** Two generations, so that the older half is dropped at once. */
  #arguments = new Set<string>();
  #olderArguments = new Set<string>();

  static fromJSON(json: unknown): History {
    const saved = savedSchema.safeParse(json);
    if (!saved.success) {
      throw new ToolError({
        code: "INVALID_CONFIG",
        message: `This is not a saved context of version 1:\n${z.prettifyError(saved.error)}`,
        suggestion: "Pass what toJSON() gave; if it was stored as text, JSON.parse it first.",
      });
    }
    const history = new History();
    for (const { name, ...tally } of saved.data.tools) {
      history.#tallies.set(name, tally);
      history.totalCalls += tally.calls;
    }
    for (const key of saved.data.arguments) history.rememberArgument(key);
    history.recent = saved.data.recent.slice(-MAX_RECENT_CALLS);
    return history;
  }

  count(toolName: string, what: keyof Tally): number {
    return this.#tallies.get(toolName)?.[what] ?? 0;
  }

  /** Counts a call as started, and gives the tally that its outcome belongs in. */
  addCall(toolName: string): Tally {
    let tally = this.#tallies.get(toolName);
    if (!tally) {
      tally = { calls: 0, successes: 0, failures: 0 };
      this.#tallies.set(toolName, tally);
    }
    tally.calls++;
    this.totalCalls++;
    return tally;
  }

  /** Takes back `addCall`. */
  removeCall(tally: Tally): void {
    tally.calls--;
    this.totalCalls--;
  }

  addRecent(call: RecentCall): void {
    if (this.recent.push(call) > MAX_RECENT_CALLS) this.recent.shift();
  }

  hasArgument(key: string): boolean {
    return this.#arguments.has(key) || this.#olderArguments.has(key);
  }

  rememberArgument(key: string): void {
    if (this.#arguments.add(key).size < MAX_REMEMBERED_ARGUMENTS) return;
    this.#olderArguments = this.#arguments;
    this.#arguments = new Set();
  }

  toJSON(): SavedContext {
    return {
      version: 1,
      tools: Array.from(this.#tallies, ([name, tally]) => ({ name, ...tally })),
      arguments: [...this.#olderArguments, ...this.#arguments],
      recent: this.recent.map((call) => ({ ...call })),
    };
  }
}

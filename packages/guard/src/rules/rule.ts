import { type PlannedFile, ToolError, type ToolOutput } from "@toolrail/core";
import * as z from "zod";
import type { Attempt, Stage } from "../run/attempt.ts";
import type { Claim, Per } from "../store/claims.ts";
import type { Selection, ToolTraits } from "./selection.ts";

/** A rule, ready to be enforced. */
export interface Rule {
  /** One sentence for a system prompt. */
  readonly description: string;
  /** The tools that it is about. */
  readonly selection: Selection;
  /** Further tools that it names. */
  readonly names?: readonly string[];
  /** The argument that it looks at in all those tools. */
  readonly argument?: string | undefined;
  /** Of two limits on the same count, only the lower one is enforced. */
  readonly limit?: { readonly name: string; readonly max: number };
  /** The tallies of the run that it reads, and that a shared store must therefore keep. */
  readonly reads?: "calls" | "outcomes" | undefined;
  /** No call may start while this rule is deciding. */
  readonly freezesRun?: boolean;
  hooksFor(tool: ToolTraits, tools: readonly ToolTraits[]): Hooks | undefined;
}

/** What a rule does to the calls of one tool, in the order in which it happens. */
export interface Hooks {
  /** As the call is issued: the earlier calls that it has to wait for. */
  waitFor?: ((attempt: Attempt) => Promise<void> | undefined) | undefined;
  /** Then: joins a group of calls that others may wait for. */
  arrive?(attempt: Attempt): void;
  /** A limit on calls at a time. */
  slot?: Slot;
  approval?: ApprovalNeed;
  check?: Judge;
  /** What the store must grant for the call to start. */
  claim?: Condition | ((attempt: Attempt) => Condition | Refusal);
  /** If that is denied, the call may wait for other calls and ask again. */
  mayWait?: true;
  /** Runs as the call starts, before the tool can change its arguments; its result, at the end. */
  record?(attempt: Attempt): (outcome: Outcome) => Claim | undefined;
  /** What the store must grant for a change of these files to land. */
  claimForChange?(files: readonly PlannedFile[]): Condition | undefined;
}

/** A claim, and what it means if the store denies it. No refusal means that it can be left out. */
export type Condition = Claim & { explain?(found: unknown): Refusal | undefined };

export interface Slot {
  /** A call takes its slots in this order, so that no two calls wait for each other. */
  readonly rank: "twin" | "tool" | "run";
  readonly per: Per;
  readonly max: number;
  readonly until: Exclude<Stage, "started">;
  nameFor(attempt: Attempt): string | undefined;
}

export interface ApprovalNeed {
  /** Present for an approval of changes instead of calls. */
  readonly covers: ((files: readonly PlannedFile[]) => boolean) | undefined;
  /** A promise means that it cannot be told at once. */
  applies(attempt: Attempt): boolean | Promise<boolean>;
  /** Asks the owner's function. Without one, the approval is stored and waits. */
  readonly ask: Judge | undefined;
  readonly per: Per;
  readonly ms: number;
  readonly suggestion: string | undefined;
}

export type Judge = (
  attempt: Attempt,
  diff?: string,
) => Refusal | undefined | Promise<Refusal | undefined>;

export interface Refusal {
  /** The kind of the rule. */
  readonly rule: string;
  readonly reason: string;
  readonly suggestion: string;
  readonly cause?: unknown;
  /** Present if only time has to pass. */
  readonly retryAfterMs?: number | undefined;
  /** A wait for other calls that may lift the refusal, if there are any. */
  hope?(): Promise<void> | undefined;
}

/** A success has no `error`, and no `output` either when that is not known. */
export interface Outcome {
  readonly output?: ToolOutput | undefined;
  readonly error?: ToolError | undefined;
}

/** Replaces the rule's own advice to the model. */
export const suggestionSchema = z.string().min(1).optional();

export const perSchema = z.enum(["run", "scope"]).default("run");

/** From a millisecond to ten years. */
export const secondsSchema = z.number().min(0.001).max(315_360_000);

export function toMs(seconds: number): number {
  return Math.round(seconds * 1000);
}

export function blocked({ rule, reason, suggestion, cause, retryAfterMs }: Refusal): ToolError {
  const wait =
    retryAfterMs === undefined ? "" : ` Try again in ${Math.ceil(retryAfterMs / 1000)} s.`;
  return new ToolError({
    code: "BLOCKED",
    message: `BLOCKED: ${reason}${wait}`,
    suggestion,
    cause,
    rule,
    retryAfterSeconds: retryAfterMs === undefined ? undefined : retryAfterMs / 1000,
  });
}

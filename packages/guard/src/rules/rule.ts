import { ToolError, type ToolOutput } from "@toolrail/core";
import * as z from "zod";
import type { Attempt } from "../admission/attempt.ts";
import type { History } from "../state/history.ts";

/** A rule, ready to be enforced. */
export interface Rule {
  /** One sentence for a system prompt. */
  readonly description: string;
  /** The tools that it names. */
  readonly names: readonly string[];
  /** No call may start while this rule is deciding. */
  readonly freezesRun?: boolean;
  hooksFor(toolName: string): Hooks | undefined;
}

/** Gives a promise only when the call has to wait, so that other calls stay synchronous. */
export type Step = (attempt: Attempt) => Promise<void> | undefined;

/** What a rule does to the calls of one tool, in the order in which it happens. */
export interface Hooks {
  /** Holds the call back for another. It is asked again after each wait. */
  waitFor?: Step | undefined;
  refuse?: ((attempt: Attempt) => Refusal | undefined) | undefined;
  followTwin?: Step;
  approve?: Step;
  takeToolSlot?: Step;
  takeRunSlot?: Step;
  check?: Step;
  /** Runs as the call starts, before the tool can change its arguments; its result, at the end. */
  record?: (attempt: Attempt, history: History) => (outcome: Outcome) => void;
  /** Stands in for `approve` or `check` where there is no waiting for an answer. */
  preview?: (attempt: Attempt) => Refusal | undefined;
}

export interface Refusal {
  readonly reason: string;
  readonly suggestion: string;
  readonly cause?: unknown;
}

/** A success has no `error`, and no `output` either when that is not known. */
export interface Outcome {
  readonly output?: ToolOutput | undefined;
  readonly error?: ToolError | undefined;
}

export const toolNameSchema = z.string().min(1);

/** One tool or several, always parsed to a list. */
export const toolsSchema = z
  .union([toolNameSchema, z.array(toolNameSchema).min(1)], "Expected a tool's name or a list")
  .transform((tools) => [...new Set([tools].flat())]);

/** Replaces the rule's own advice to the model. */
export const suggestionSchema = z.string().min(1).optional();

/** A rule that names no tool covers them all. */
export function covers(tools: readonly string[] | undefined, toolName: string): boolean {
  return tools?.includes(toolName) ?? true;
}

export function blocked({ reason, suggestion, cause }: Refusal): ToolError {
  return new ToolError({ code: "BLOCKED", message: `BLOCKED: ${reason}`, suggestion, cause });
}

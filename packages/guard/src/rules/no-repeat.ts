import { valueKey } from "@toolrail/core";
import * as z from "zod";
import type { Attempt } from "../admission/attempt.ts";
import { MAX_RECENT_CALLS, type RecentCall } from "../state/history.ts";
import {
  covers,
  type Hooks,
  type Outcome,
  type Rule,
  type Step,
  suggestionSchema,
  toolsSchema,
} from "./rule.ts";
import { listed } from "./wording.ts";

const LONGEST_CYCLE = 5;

export const noRepeatSchema = z.strictObject({
  kind: z.literal("noRepeat"),
  tool: toolsSchema.optional(),
  max: z
    .int()
    .min(2)
    .max(MAX_RECENT_CALLS / LONGEST_CYCLE)
    .default(3),
  suggestion: suggestionSchema,
});

export function noRepeat({ tool: tools, max, suggestion }: z.output<typeof noRepeatSchema>): Rule {
  const hooks: Hooks = {
    // A call that is still running may be the progress that ends the loop.
    waitFor: (attempt) =>
      cycleLength(attempt, max)
        ? attempt.findEarlier((other) => other.started)?.nextMove()
        : undefined,
    refuse(attempt) {
      const length = cycleLength(attempt, max);
      if (!length) return undefined;
      const what = length === 1 ? "has given" : `is one of ${length} calls that have each given`;
      return {
        reason: `This call of ${attempt.toolName} ${what} the same result ${max} times running.`,
        suggestion: suggestion ?? "Use the result you have, or try something different.",
      };
    },
    followTwin,
    record,
  };
  const calls = tools ? `a call of ${listed(tools, "or")}` : "a call";
  return {
    description: `Do not repeat ${calls} that has given the same result ${max} times running.`,
    names: tools ?? [],
    // Every tool's calls are recorded, since any of them can be progress.
    hooksFor: (toolName) => (covers(tools, toolName) ? hooks : { record }),
  };
}

/** Identical calls run one after another: only a result can tell whether the next is a repeat. */
const followTwin: Step = (attempt) => {
  const call = attempt.key();
  return call === undefined ? undefined : attempt.occupy(call, 1, "answered");
};

const record: NonNullable<Hooks["record"]> = (attempt, history) => {
  const call = attempt.key();
  return (outcome) => {
    if (outcome.error?.code === "CANCELLED") return;
    const result = resultKey(outcome);
    // What cannot be compared may be progress.
    if (call === undefined || result === undefined) history.recent = [];
    else history.addRecent({ call, result });
  };
};

function resultKey({ output, error }: Outcome): string | undefined {
  return error ? valueKey([error.code, error.message]) : output && valueKey(output);
}

/** The length of the cycle that the run has just gone round `rounds` times and this call is in. */
function cycleLength(attempt: Attempt, rounds: number): number | undefined {
  const { recent } = attempt.context.history;
  const call = attempt.key();
  let isMember = false;
  for (let length = 1; length <= LONGEST_CYCLE && length * rounds <= recent.length; length++) {
    isMember ||= recent.at(-length)?.call === call;
    if (isMember && repeats(recent, length, rounds)) return length;
  }
  return undefined;
}

function repeats(recent: readonly RecentCall[], length: number, rounds: number): boolean {
  // Sorted, because the calls of a parallel batch finish in any order.
  const round = (back: number): string =>
    recent
      .slice(recent.length - (back + 1) * length, recent.length - back * length)
      .map(({ call, result }) => `${call} ${result}`)
      .sort()
      .join("\n");
  const latest = round(0);
  for (let back = 1; back < rounds; back++) if (round(back) !== latest) return false;
  return true;
}

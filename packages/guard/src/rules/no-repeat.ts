import { valueKey } from "@toolrail/core";
import * as z from "zod";
import { MAX_RECENT_CALLS } from "../run/saved-context.ts";
import type { RecentCall } from "../store/claims.ts";
import {
  type Hooks,
  type Outcome,
  type Refusal,
  type Rule,
  type Slot,
  suggestionSchema,
} from "./rule.ts";
import { selectionShape, selects, toolsInWords } from "./selection.ts";

const LONGEST_CYCLE = 5;
const RUNNING = "running";

export const noRepeatSchema = z.strictObject({
  kind: z.literal("noRepeat"),
  ...selectionShape,
  max: z
    .int()
    .min(2)
    .max(MAX_RECENT_CALLS / LONGEST_CYCLE)
    .default(3),
  suggestion: suggestionSchema,
});

export function noRepeat(rule: z.output<typeof noRepeatSchema>): Rule {
  const { kind, max, suggestion } = rule;
  // A call in a loop is among the latest ones `max` times. Only then does the store send them.
  const claim: Hooks["claim"] = (attempt) => {
    const name = attempt.key() ?? "";
    const running = attempt.queues.oneLeft(RUNNING);
    const explain = (recent: RecentCall[]): Refusal | undefined => {
      const length = cycleLength(recent, name, max);
      if (!length) return undefined;
      const what = length === 1 ? "has given" : `is one of ${length} calls that have each given`;
      return {
        rule: kind,
        reason: `This call of ${attempt.toolName} ${what} the same result ${max} times running.`,
        suggestion: suggestion ?? "Use the result you have, or try something different.",
        // A call that is still running may be the progress that ends the loop.
        hope: () => running ?? attempt.queues.oneLeft(RUNNING),
      };
    };
    return { op: "rare", per: "run", name, times: max, among: max * LONGEST_CYCLE, explain };
  };
  const tools = toolsInWords(rule, "or");
  const calls = tools ? `a call of ${tools}` : "a call";
  return {
    description: `Do not repeat ${calls} that has given the same result ${max} times running.`,
    selection: rule,
    // Every tool's calls are recorded, since any of them can be progress.
    hooksFor: (tool) => (selects(rule, tool) ? { slot, claim, mayWait: true, record } : { record }),
  };
}

/** Identical calls run one after another: only a result can tell whether the next is a repeat. */
const slot: Slot = {
  rank: "twin",
  per: "run",
  max: 1,
  until: "answered",
  nameFor: (attempt) => attempt.key(),
};

const record: NonNullable<Hooks["record"]> = (attempt) => {
  const call = attempt.key();
  attempt.keep(attempt.queues.join(RUNNING), "answered");
  return (outcome) => {
    if (outcome.error?.code === "CANCELLED") return undefined;
    const result = resultKey(outcome);
    // What cannot be compared may be progress, and so empties the list.
    const item = call === undefined || result === undefined ? undefined : ([call, result] as const);
    return { op: "push", per: "run", name: "", item, keep: MAX_RECENT_CALLS };
  };
};

function resultKey({ output, error }: Outcome): string | undefined {
  return error ? valueKey([error.code, error.message]) : output && valueKey(output);
}

/** The length of the cycle that the run has just gone round `rounds` times and this call is in. */
function cycleLength(recent: RecentCall[], call: string, rounds: number): number | undefined {
  let isMember = false;
  for (let length = 1; length <= LONGEST_CYCLE && length * rounds <= recent.length; length++) {
    isMember ||= recent.at(-length)?.[0] === call;
    if (isMember && repeats(recent, length, rounds)) return length;
  }
  return undefined;
}

function repeats(recent: RecentCall[], length: number, rounds: number): boolean {
  // Sorted, because the calls of a parallel batch finish in any order.
  const round = (back: number): string =>
    recent
      .slice(recent.length - (back + 1) * length, recent.length - back * length)
      .map(([call, result]) => `${call} ${result}`)
      .sort()
      .join("\n");
  const latest = round(0);
  for (let back = 1; back < rounds; back++) if (round(back) !== latest) return false;
  return true;
}

import * as z from "zod";
import { tallyName } from "../run/tallies.ts";
import { type Hooks, type Rule, suggestionSchema } from "./rule.ts";
import { NO_SELECTION, selectionShape, selects, selectsSome, toolsInWords } from "./selection.ts";

const NOT_STARTED = "not started";

export const terminalSchema = z
  .strictObject({ kind: z.literal("terminal"), ...selectionShape, suggestion: suggestionSchema })
  .refine(selectsSome, NO_SELECTION);

/** The run closes as the call starts, and opens again if it fails, so that it can be retried. */
export function terminal(rule: z.output<typeof terminalSchema>): Rule {
  const last = toolsInWords(rule, "or");
  const refusal = {
    rule: rule.kind,
    reason: `No tool can be called after ${last}.`,
    suggestion: rule.suggestion ?? "Give your answer now.",
  };
  return {
    description: `Call ${last} last: no tool can be called after it.`,
    selection: rule,
    reads: "outcomes",
    hooksFor(tool, tools) {
      // A tool that has left a changing list still keeps the run closed.
      const absent = rule.tool?.filter((name) => !tools.some((each) => each.name === name)) ?? [];
      const names = absent.concat(tools.flatMap((each) => (selects(rule, each) ? each.name : [])));
      return {
        waitFor: selects(rule, tool) ? letEarlierCallsStart : undefined,
        arrive,
        claim: {
          op: "compare",
          per: "run",
          name: "",
          plus: names.map((name) => tallyName("calls", name)),
          minus: names.map((name) => tallyName("failures", name)),
          max: 0,
          explain: () => refusal,
        },
      };
    },
  };
}

/** Otherwise the last call of a batch would shut out those that wait for a slot or an approval. */
const letEarlierCallsStart: Hooks["waitFor"] = ({ queues }) => queues.allLeft(NOT_STARTED);

const arrive: NonNullable<Hooks["arrive"]> = (attempt) => {
  attempt.keep(attempt.queues.join(NOT_STARTED), "started");
};

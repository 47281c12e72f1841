import * as z from "zod";
import { type Hooks, type Rule, type Step, suggestionSchema, toolsSchema } from "./rule.ts";
import { listed } from "./wording.ts";

export const terminalSchema = z.strictObject({
  kind: z.literal("terminal"),
  tool: toolsSchema,
  suggestion: suggestionSchema,
});

/** The run closes as the call starts, and opens again if it fails, so that it can be retried. */
export function terminal({ tool: tools, suggestion }: z.output<typeof terminalSchema>): Rule {
  const refuse: Hooks["refuse"] = ({ context: { history } }) => {
    const last = tools.find(
      (tool) => history.count(tool, "calls") > history.count(tool, "failures"),
    );
    if (last === undefined) return undefined;
    return {
      reason: `No tool can be called after ${last}.`,
      suggestion: suggestion ?? "Give your answer now.",
    };
  };
  return {
    description: `Call ${listed(tools, "or")} last: no tool can be called after it.`,
    names: tools,
    hooksFor: (toolName) => ({
      refuse,
      waitFor: tools.includes(toolName) ? letEarlierCallsStart : undefined,
    }),
  };
}

/** Otherwise the last call of a batch would shut out those that wait for a slot or an approval. */
const letEarlierCallsStart: Step = (attempt) =>
  attempt.findEarlier((other) => !other.started)?.nextMove();

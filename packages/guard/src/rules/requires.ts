import * as z from "zod";
import type { Attempt } from "../admission/attempt.ts";
import { type Hooks, type Rule, suggestionSchema, toolNameSchema, toolsSchema } from "./rule.ts";
import { listed } from "./wording.ts";

export const requiresSchema = z.strictObject({
  kind: z.literal("requires"),
  tool: toolsSchema,
  after: toolNameSchema,
  sameArgument: z.string().min(1).optional(),
  suggestion: suggestionSchema,
});

export function requires(rule: z.output<typeof requiresSchema>): Rule {
  const { tool: tools, after, sameArgument } = rule;
  const same = sameArgument === undefined ? "" : ` with the same \`${sameArgument}\``;

  const argumentOf = (attempt: Attempt): string | undefined => {
    const key = attempt.key(sameArgument);
    return key && `${after} ${sameArgument} ${key}`;
  };

  const isMet = (attempt: Attempt): boolean => {
    if (sameArgument === undefined) return attempt.context.getSuccessCount(after) > 0;
    const argument = argumentOf(attempt);
    return argument !== undefined && attempt.context.history.hasArgument(argument);
  };

  const dependent: Hooks = {
    waitFor(attempt) {
      const isPrerequisite = (other: Attempt): boolean =>
        other.toolName === after &&
        (sameArgument === undefined || other.key(sameArgument) === attempt.key(sameArgument));
      const earlier = attempt.findEarlier(isPrerequisite);
      if (earlier || isMet(attempt)) return earlier?.nextMove();
      // A batch has no order that a model could rely on, so the prerequisite may come second.
      const later = [...attempt.context.traffic.attempts].find(isPrerequisite);
      return later?.nextMove() ?? attempt.restOfBatch();
    },
    refuse(attempt) {
      if (isMet(attempt)) return undefined;
      return {
        reason: `${attempt.toolName} needs a successful call of ${after}${same} first.`,
        suggestion: rule.suggestion ?? `Call ${after}${same}, then try again.`,
      };
    },
  };

  const prerequisite: Hooks = {
    record(attempt, history) {
      const argument = argumentOf(attempt);
      return ({ error }) => {
        if (!error && argument !== undefined) history.rememberArgument(argument);
      };
    },
  };

  return {
    description: `Call ${listed(tools, "or")} only after ${after} has succeeded${same}.`,
    names: [...tools, after],
    hooksFor(toolName) {
      if (tools.includes(toolName)) return dependent;
      return toolName === after && sameArgument !== undefined ? prerequisite : undefined;
    },
  };
}

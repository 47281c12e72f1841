import * as z from "zod";
import type { Attempt } from "../run/attempt.ts";
import { tallyName } from "../run/tallies.ts";
import { type Hooks, type Refusal, type Rule, suggestionSchema } from "./rule.ts";
import {
  NO_SELECTION,
  nameSchema,
  type Selection,
  selectionShape,
  selects,
  selectsSome,
  type ToolTraits,
  toolsInWords,
} from "./selection.ts";

export const requiresSchema = z
  .strictObject({
    kind: z.literal("requires"),
    ...selectionShape,
    after: nameSchema,
    sameArgument: nameSchema.optional(),
    suggestion: suggestionSchema,
  })
  .refine(selectsSome, NO_SELECTION);

export function requires(rule: z.output<typeof requiresSchema>): Rule {
  const { kind, after, sameArgument } = rule;
  const same = sameArgument === undefined ? "" : ` with the same \`${sameArgument}\``;
  const plus = [tallyName("successes", after)];

  /** Names the prerequisite's calls: as a group while they run, and as a fact afterwards. */
  const nameFor = (attempt: Attempt): string | undefined => {
    if (sameArgument === undefined) return `after ${after}`;
    const key = attempt.key(sameArgument);
    return key && `${after} ${sameArgument} ${key}`;
  };
  const refusalOf = ({ toolName }: Attempt): Refusal => ({
    rule: kind,
    reason: `${toolName} needs a successful call of ${after}${same} first.`,
    suggestion: rule.suggestion ?? `Call ${after}${same}, then try again.`,
  });

  const dependent: Hooks = {
    waitFor: (attempt) => attempt.queues.allLeft(nameFor(attempt) ?? ""),
    mayWait: true,
    claim(attempt) {
      const name = nameFor(attempt);
      if (name === undefined) return refusalOf(attempt);
      // Taken now, since it may leave while the store is answering.
      const running = attempt.queues.oneLeft(name);
      const explain = (): Refusal => ({
        ...refusalOf(attempt),
        // A batch has no order that a model could rely on, so the prerequisite may come second.
        hope: () => running ?? attempt.queues.oneLeft(name) ?? attempt.restOfBatch(),
      });
      return sameArgument === undefined
        ? { op: "compare", per: "run", name, plus, min: 1, explain }
        : { op: "recall", per: "run", name, explain };
    },
  };

  const prerequisite: Hooks = {
    arrive(attempt) {
      const name = nameFor(attempt);
      if (name !== undefined) attempt.keep(attempt.queues.join(name), "answered");
    },
    record(attempt) {
      const name = sameArgument && nameFor(attempt);
      return ({ error }) => (name && !error ? { op: "remember", per: "run", name } : undefined);
    },
  };

  return {
    description: `Call ${toolsInWords(rule, "or")} only after ${after} has succeeded${same}.`,
    selection: rule,
    names: [after],
    argument: sameArgument,
    reads: sameArgument === undefined ? "outcomes" : undefined,
    hooksFor(tool) {
      if (dependsOn(rule, tool)) return dependent;
      return tool.name === after ? prerequisite : undefined;
    },
  };
}

/** "Every writer after `plan`" does not mean `plan` itself, even if that writes. */
export function dependsOn(rule: Selection & { after: string }, tool: ToolTraits): boolean {
  return selects(rule, tool) && (rule.tool !== undefined || tool.name !== rule.after);
}

import * as z from "zod";
import { actionsInWords, fileCounter, fileFilterShape, pathsInWords } from "./file-filter.ts";
import { countName, limitShape, spanInWords, spend } from "./limit.ts";
import type { Hooks, Rule } from "./rule.ts";
import { selects, toolsInWords } from "./selection.ts";

export const maxChangesSchema = z.strictObject({
  kind: z.literal("maxChanges"),
  ...limitShape,
  ...fileFilterShape,
  max: z.int().min(0),
});

/** Counts the files of each change that a workspace is about to make, whichever tool asked for it. */
export function maxChanges(rule: z.output<typeof maxChangesSchema>): Rule {
  const { max } = rule;
  const name = countName(rule, rule.action, rule.path);
  const count = fileCounter(rule);
  const tools = toolsInWords(rule, "and");
  const verb = actionsInWords(rule);
  const files = `${max} ${max === 1 ? "file" : "files"}${pathsInWords(rule)}`;
  const limit = `${verb} at most ${files}${tools ? ` with ${tools}` : ""}${spanInWords(rule)}`;

  const hooks: Hooks = {
    claimForChange(planned) {
      const amount = count(planned);
      if (amount === 0) return undefined;
      return spend(rule, {
        name,
        amount: BigInt(amount),
        max: BigInt(max),
        reason: `You may ${limit}. The ${amount} of this change would pass that, so none of it was made.`,
        advice: "Leave those files as they are, or ask the user how to go on.",
      });
    },
  };
  return {
    description: `You may ${limit}.`,
    selection: rule,
    limit: { name, max },
    hooksFor: (tool) => (selects(rule, tool) ? hooks : undefined),
  };
}

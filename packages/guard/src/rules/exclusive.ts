import * as z from "zod";
import { tallyName } from "../run/tallies.ts";
import { type Rule, suggestionSchema } from "./rule.ts";
import { nameSchema } from "./selection.ts";
import { listed } from "./wording.ts";

export const exclusiveSchema = z.strictObject({
  kind: z.literal("exclusive"),
  tools: z
    .array(nameSchema)
    .refine((tools) => new Set(tools).size >= 2, "Expected at least two different tools"),
  suggestion: suggestionSchema,
});

/** The first call to start decides, even if it fails: it may have done part of its work. */
export function exclusive({ kind, tools, suggestion }: z.output<typeof exclusiveSchema>): Rule {
  return {
    description: `Use only one of ${listed(tools, "and")}.`,
    selection: { tool: tools },
    reads: "calls",
    hooksFor({ name }) {
      if (!tools.includes(name)) return undefined;
      const rivals = [...new Set(tools)].filter((tool) => tool !== name);
      const refusal = {
        rule: kind,
        reason: `${name} cannot be used in a run that has called ${listed(rivals, "or")}.`,
        suggestion: suggestion ?? `Go on without ${name}.`,
      };
      const plus = rivals.map((rival) => tallyName("calls", rival));
      return {
        claim: { op: "compare", per: "run", name: "", plus, max: 0, explain: () => refusal },
      };
    },
  };
}

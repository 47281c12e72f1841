import * as z from "zod";
import { type Rule, suggestionSchema, toolNameSchema } from "./rule.ts";
import { listed } from "./wording.ts";

export const exclusiveSchema = z.strictObject({
  kind: z.literal("exclusive"),
  tools: z
    .array(toolNameSchema)
    .refine((tools) => new Set(tools).size >= 2, "Expected at least two different tools"),
  suggestion: suggestionSchema,
});

/** The first call to start decides, even if it fails: it may have done part of its work. */
export function exclusive({ tools, suggestion }: z.output<typeof exclusiveSchema>): Rule {
  return {
    description: `Use only one of ${listed(tools, "and")}.`,
    names: tools,
    hooksFor(toolName) {
      if (!tools.includes(toolName)) return undefined;
      const rivals = tools.filter((tool) => tool !== toolName);
      return {
        refuse({ context }) {
          const chosen = rivals.find((rival) => context.getCallCount(rival) > 0);
          if (chosen === undefined) return undefined;
          return {
            reason: `${toolName} cannot be used in a run that has called ${chosen}.`,
            suggestion: suggestion ?? `Go on without ${toolName}.`,
          };
        },
      };
    },
  };
}

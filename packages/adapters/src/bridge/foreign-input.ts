import type { JsonSchema } from "@toolrail/core";
import * as z from "zod";

/**
 * The input schema of a tool from another framework. That framework's validator decides, before
 * the guard counts the call. Arguments pass unchanged, so that its transforms run only once.
 */
export function foreignInput(
  { $schema: _, ...jsonSchema }: JsonSchema,
  findProblem: (args: unknown) => Promise<string | undefined>,
): z.ZodObject {
  const names = Object.keys(jsonSchema.properties ?? {});
  const shape = Object.fromEntries(names.map((name) => [name, z.unknown().optional()]));
  const isOpen = names.length === 0 || Boolean(jsonSchema.additionalProperties);
  return (isOpen ? z.looseObject(shape) : z.object(shape))
    .superRefine(async (args, context) => {
      const message = await findProblem(args);
      if (message !== undefined) context.addIssue({ code: "custom", message });
    })
    .meta(jsonSchema);
}

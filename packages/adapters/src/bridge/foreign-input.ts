import type { JsonSchema } from "@toolrail/core";
import * as z from "zod";

/** A `ZodError` of any version has issues; another validator's error only a message. */
export type Problem = Issue | { issues: readonly Issue[] };

interface Issue {
  path?: readonly PropertyKey[];
  message: string;
}

/**
 * The input schema of a tool from another framework. That framework's validator decides, before
 * the guard counts the call. Arguments pass unchanged, so that its transforms run only once.
 */
export function foreignInput(
  { $schema: _, ...jsonSchema }: JsonSchema,
  findProblem: (args: unknown) => Promise<Problem | undefined>,
): z.ZodObject {
  const names = Object.keys(jsonSchema.properties ?? {});
  const shape = Object.fromEntries(names.map((name) => [name, z.unknown().optional()]));
  const isOpen = names.length === 0 || Boolean(jsonSchema.additionalProperties);
  return (isOpen ? z.looseObject(shape) : z.object(shape))
    .superRefine(async (args, context) => {
      const problem = await findProblem(args);
      if (!problem) return;
      for (const { path, message } of "issues" in problem ? problem.issues : [problem]) {
        context.addIssue({ code: "custom", path: Array.isArray(path) ? [...path] : [], message });
      }
    })
    .meta(jsonSchema);
}

import { type JsonSchema, type StandardSchema, withJsonSchema } from "@toolrail/core";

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
  jsonSchema: JsonSchema,
  findProblem: (args: unknown) => Promise<Problem | undefined>,
): StandardSchema {
  const validate: StandardSchema["~standard"]["validate"] = async (value) => {
    const problem = await findProblem(value);
    if (!problem) return { value };
    return { issues: "issues" in problem ? problem.issues : [{ message: problem.message }] };
  };
  return withJsonSchema({ "~standard": { version: 1, vendor: "toolrail", validate } }, jsonSchema);
}

import * as z from "zod";

/**
 * ```ts
 * input: z.object({ encoding: nonEmptyString().optional() })
 * ```
 * The schema of an optional string for which "" means nothing. From a model, "" then counts as not
 * given; from a program or a shell it is refused. Unlike `min(1)` it stays out of the JSON Schema,
 * where it would make a model that must fill every field invent a value.
 */
export function nonEmptyString(): z.ZodString {
  return z.string().refine((text) => text !== "", "it cannot be empty");
}

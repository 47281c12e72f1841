import type { PlainJsonSchema, StandardSchema } from "./input-schema.ts";

export const UNCHECKED = "toolrail-unchecked";

/**
 * ```ts
 * input: withJsonSchema(schema, { type: "object", properties: { city: { type: "string" } } })
 * ```
 * Describes a Standard Schema whose library writes no JSON Schema. `schema` alone validates.
 */
export function withJsonSchema<Input, Output>(
  schema: StandardSchema<Input, Output>,
  jsonSchema: PlainJsonSchema,
): StandardSchema<Input, Output> {
  const standard = schema["~standard"];
  return {
    "~standard": {
      version: 1,
      vendor: standard.vendor,
      validate: (value) => standard.validate(value),
      jsonSchema: { input: () => jsonSchema },
    },
  };
}

/**
 * ```ts
 * input: uncheckedInput(remoteTool.inputSchema)
 * ```
 * For a tool that hands its arguments to a service which validates them itself. The schema is
 * shown as it is, and the arguments are neither checked, repaired nor given defaults.
 */
export function uncheckedInput(
  jsonSchema: PlainJsonSchema,
): StandardSchema<Record<string, unknown>> {
  const validate = (value: unknown) => ({ value: value as Record<string, unknown> });
  return withJsonSchema({ "~standard": { version: 1, vendor: UNCHECKED, validate } }, jsonSchema);
}

import { CONFIG_FORMATS } from "@toolrail/codecs/config";
import { nonEmptyString } from "@toolrail/core";
import * as z from "zod";

export interface InputArguments {
  input?: unknown;
  file?: string | undefined;
}

/** For a tool's `command.stdin`. */
export const INPUT_FROM_STDIN = { field: "input", as: "stream", unless: "file" } as const;

/** The two ways to hand a data tool its data. Spread them into its schema. */
export function inputArguments(description = "The data, as JSON text."): {
  input: z.ZodOptional<z.ZodUnknown>;
  file: z.ZodOptional<z.ZodString>;
} {
  return {
    // Models and the command line see a string, since JSON as text keeps its digits and key order.
    input: z.unknown().meta({ type: "string" }).optional().describe(description),
    file: nonEmptyString().optional().describe("A file to read instead of `input`."),
  };
}

export const fromArgument = z
  .enum(CONFIG_FORMATS)
  .optional()
  .describe("Default: by the file, else JSON.");

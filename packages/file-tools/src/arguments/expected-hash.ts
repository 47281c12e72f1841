import { nonEmptyString } from "@toolrail/core";
import type * as z from "zod";

export function expectedHashArgument(): z.ZodOptional<z.ZodString> {
  return nonEmptyString()
    .optional()
    .describe(
      "The hash that read_file gave, or its first 12 digits. The change is refused if the file has changed since.",
    );
}

export const EXPECTED_HASH_FOR_MODEL = "From read_file; refuses if changed since.";

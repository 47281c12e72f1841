import { nonEmptyString } from "@toolrail/core";
import type * as z from "zod";

export function expectedHashArgument(): z.ZodOptional<z.ZodString> {
  return nonEmptyString()
    .optional()
    .describe("The hash that read_file gave. The change is refused if the file has changed since.");
}

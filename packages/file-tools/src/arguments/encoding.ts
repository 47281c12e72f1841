import { nonEmptyString } from "@toolrail/core";
import type * as z from "zod";

export function encodingArgument(): z.ZodOptional<z.ZodString> {
  return nonEmptyString().optional().describe("The file's encoding, if detection gets it wrong.");
}

import * as z from "zod";

export function encodingArgument(): z.ZodOptional<z.ZodString> {
  return z.string().optional().describe("The file's encoding, if detection gets it wrong.");
}

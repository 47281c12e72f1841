import * as z from "zod";

/** An unset shell variable must not pass for a flag that was left out. */
const word = z.string().min(1, "it is empty, as an unset variable would be");

/** The guard's flags, which `mcp` and `proxy` share. */
export const guardFlags = {
  rules: word.optional().describe("A JSON file of guard rules."),
  redis: word
    .optional()
    .describe("The URL of a Redis that keeps limits and approvals, instead of the state folder."),
  scope: word
    .optional()
    .describe("Whose limits and approvals these are. Default: the roots', or the server's."),
};

export type GuardFlags = z.output<z.ZodObject<typeof guardFlags>>;

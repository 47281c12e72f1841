import * as z from "zod";

const list = (description: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(z.string()).optional().describe(description);
/** As one extension, `pem,key` would match no file, and so block none. */
const extensions = (description: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z
    .array(z.string())
    .overwrite((given) => given.flatMap((each) => each.split(/\s*,\s*/)))
    .optional()
    .describe(description);
const bytes = (description: string): z.ZodOptional<z.ZodInt> =>
  z.int().positive().optional().describe(description);

/** The sandbox's options, as flags of every command. */
export const settings = z.object({
  root: list("A folder that the tools may use, instead of the defaults or TOOLRAIL_ROOTS."),
  allow: list("A glob of files to allow although they are denied by default, such as .env."),
  deny: list("A glob of files to deny."),
  allowedExtensions: extensions("Allow only files with these extensions, such as md,txt."),
  blockedExtensions: extensions("Deny files with these extensions."),
  readOnly: z.boolean().optional().describe("Refuse every change."),
  stateDir: z
    .string()
    .optional()
    .describe("Where backups and history are kept, instead of TOOLRAIL_STATE_DIR."),
  maxReadBytes: bytes("The most that a tool reads into memory. Streams have no limit."),
  maxWriteBytes: bytes("The most that a tool writes from memory."),
});

export type Settings = z.output<typeof settings>;

import * as z from "zod";

/** An unset shell variable must not pass for a flag that was left out. */
const name = z.string().min(1, "it is empty, as an unset variable would be");

const list = (description: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(name).optional().describe(description);
/** As one extension, `pem,key` would match no file, and so block none. */
const extensions = (
  extension: z.ZodString,
  description: string,
): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z
    .array(extension)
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
  // Here "" stands for no extension, and narrows.
  allowedExtensions: extensions(
    z.string(),
    "Allow only files with these extensions, such as md,txt.",
  ),
  blockedExtensions: extensions(name, "Deny files with these extensions."),
  readOnly: z.boolean().optional().describe("Refuse every change."),
  readOnlyGlob: list("A glob of files that may be read but not changed, such as migrations/**."),
  stateDir: name
    .optional()
    .describe("Where backups and history are kept, instead of TOOLRAIL_STATE_DIR."),
  createBackup: z
    .boolean()
    .default(true)
    .describe("Keep no old content, so that replacing and deleting cannot be undone."),
  maxHistoryBytes: bytes("The most that history may take up before its oldest changes go."),
  maxReadBytes: bytes("The most that a tool reads into memory. Streams have no limit."),
  maxWriteBytes: bytes("The most that a tool writes from memory."),
});

export type Settings = z.output<typeof settings>;

import { byteSource, nonEmptyString } from "@toolrail/core";
import * as z from "zod";
import { expectedHashArgument } from "../arguments/expected-hash.ts";

export const writeInput = z.object({
  path: z.string().describe("The file to write."),
  content: byteSource().describe("What to store."),
  append: z.boolean().optional().describe("Add to the end. Repeating such a call adds again."),
  mode: z
    .enum(["w", "wb", "a", "ab"])
    .optional()
    .describe(
      "w replaces and a appends. With b, text is stored as UTF-8 just as it is, line endings too.",
    ),
  encoding: nonEmptyString().optional().describe("For text. Default: the file's own, else utf-8."),
  fromBase64: z
    .boolean()
    .optional()
    .describe("Decode the content first. Default: only base64 of the format the extension names."),
  createBackup: z.boolean().default(true).describe("Keep the old content, for undo."),
  createDirs: z.boolean().default(true).describe("Create missing parent folders."),
  force: z
    .boolean()
    .optional()
    .describe("Go ahead after a refusal that names this, such as of a file you read only in part."),
  allowEmpty: z.boolean().optional().describe("Let an empty stream replace a file's content."),
  expectedHash: expectedHashArgument(),
});

export type WriteFileArgs = z.output<typeof writeInput>;

export function isAppend({ append, mode }: WriteFileArgs): boolean {
  return append ?? mode?.startsWith("a") ?? false;
}

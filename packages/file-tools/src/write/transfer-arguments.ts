import { basename, dirname, join } from "node:path";
import type { PathValidator } from "@toolrail/validators";
import { differOnlyInCase, requireFileName, stateAt } from "@toolrail/workspace/tools";
import * as z from "zod";

export interface TransferResult {
  source: string;
  destination: string;
  changed: boolean;
}

export const transferInput = z.object({
  source: z.string().describe("A file or folder."),
  destination: z.string().describe("Its whole new path, not the folder to put it in."),
  overwrite: z.boolean().optional().describe("Replace a file that is already there."),
});

export type TransferArgs = z.output<typeof transferInput>;

/** The real source and destination. A move acts on a link itself, and a copy goes through it. */
export function resolveTransfer(
  paths: PathValidator,
  { source, destination }: TransferArgs,
  action: "move" | "copy",
): [from: string, to: string] {
  const followLink = action === "copy";
  // Each file's extension is judged once it is known to be a file.
  const options = { followLink, kind: "folder" } as const;
  const from = paths.validate(source, { ...options, access: followLink ? "read" : "write" });
  const renamedFrom = followLink ? undefined : from;
  const to = paths.validate(destination, { ...options, access: "write", renamedFrom });
  if (destination.endsWith("/") && stateAt(from)?.type === "file") requireFileName(destination);
  // On macOS and Windows, a real path is spelt as it is stored, however it was typed.
  const asTyped = join(dirname(to), basename(destination));
  return [from, !followLink && from === to && differOnlyInCase(to, asTyped) ? asTyped : to];
}

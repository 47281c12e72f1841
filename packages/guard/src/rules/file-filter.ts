import { isAbsolute } from "node:path";
import type { PlannedFile } from "@toolrail/core";
import { globMatcher } from "@toolrail/validators";
import * as z from "zod";
import { nameSchema, oneOrMore } from "./selection.ts";
import { listed } from "./wording.ts";

/** The fields by which a rule picks the files of a change. */
export const fileFilterShape = {
  action: oneOrMore(z.enum(["create", "modify", "delete"]), "create, modify, delete").optional(),
  path: oneOrMore(nameSchema, "a glob").optional(),
};

export type FileFilter = z.output<z.ZodObject<typeof fileFilterShape>>;

/** Gives a function that counts the files that match. Globs read as the sandbox's do. */
export function fileCounter({
  action,
  path,
}: FileFilter): (files: readonly PlannedFile[]) => number {
  const [relative, absolute] = path ? [globMatcher(path, [""]), globMatcher(path, [])] : [];
  const isInside = ({ aliases }: Pick<PlannedFile, "aliases">): boolean =>
    aliases.some((alias) => (isAbsolute(alias) ? absolute : relative)?.(alias) ?? true);

  const counts = (file: PlannedFile): boolean => {
    if (!(action?.includes(file.action) ?? true) || !isInside(file)) return false;
    const otherEnd = file.movedTo ?? file.movedFrom;
    // A move that stays inside deletes and creates nothing, but it is one change.
    return !otherEnd || !isInside(otherEnd) || (!action && file.action === "create");
  };
  return (files) => new Set(files.filter(counts).map((file) => file.path)).size;
}

/** "delete", "create or modify", "change". */
export function actionsInWords({ action }: FileFilter): string {
  return action ? listed(action, "or") : "change";
}

/** " matching *.sql", or nothing. */
export function pathsInWords({ path }: FileFilter): string {
  return path ? ` matching ${listed(path, "or")}` : "";
}

import { existsSync } from "node:fs";
import type { Pacer } from "@toolrail/core";
import type { FolderCache } from "./folder-cache.ts";
import type { IgnoreRules } from "./ignore-rules.ts";

/**
 * The `.gitignore` rules that `start` inherits, from its repository's top or from `root`, whichever
 * is nearer. Both end in a slash. Whoever names an ignored folder wants to see into it, so the
 * rules that hide it do not reach inside.
 */
export async function rulesAbove(
  start: string,
  root: string,
  cache: FolderCache,
  pacer: Pacer,
): Promise<IgnoreRules | undefined> {
  let rules: IgnoreRules | undefined;
  let folder = root;
  for (const name of start.slice(root.length).split("/").slice(0, -1)) {
    if (existsSync(`${folder}.git`)) rules = undefined;
    if (existsSync(`${folder}.gitignore`)) rules = await cache.rulesIn(folder, rules, pacer);
    const ignored = await rules?.findIgnored(
      folder,
      [{ path: folder + name, type: "directory" }],
      pacer,
    );
    if (ignored?.[0]) rules = undefined;
    folder += `${name}/`;
  }
  return rules;
}

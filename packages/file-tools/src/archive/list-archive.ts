import type { ToolContext } from "@toolrail/core";
import { withFile } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import type { ListArgs, ListedEntry, ListResult } from "./archive-list-tool.ts";
import { Budget } from "./budget.ts";
import { detectFormat, readArchive } from "./read-archive.ts";

export function listArchive(
  workspace: Workspace,
  { path, offset, maxResults }: ListArgs,
  context: ToolContext,
): Promise<ListResult> {
  return withFile(workspace.paths, path, async (file) => {
    const format = detectFormat(file);
    // Nothing is written, and a listing is how one finds out that an archive is too large.
    const budget = new Budget(file.path, {
      ...workspace,
      maxArchiveBytes: Number.POSITIVE_INFINITY,
    });
    const entries: ListedEntry[] = [];
    let index = 0;
    for await (const { name, type, size, modified, target } of readArchive(file, budget, context)) {
      if (index++ < offset) continue;
      if (entries.length === maxResults) return { format, entries, truncated: true };
      const entry: ListedEntry = { path: name, type, size };
      if (modified) entry.modified = modified.toISOString();
      if (target !== undefined) entry.target = target;
      entries.push(entry);
    }
    return { format, entries, truncated: false };
  });
}

import type { PathValidator } from "@toolrail/validators";
import type { ListArgs } from "./list-directory-tool.ts";
import { noFileMatches } from "./page.ts";
import { shownPath, type WalkOptions, walk } from "./walk.ts";

/** A listing of one folder must not turn into a walk of a whole disk. */
const MAX_FOLDERS = 1000;

/** Why a listing with a filter is empty: most often, its matches lie deeper than it went. */
export async function explainEmpty(
  paths: PathValidator,
  realFolder: string,
  { filter, depth, includeIgnored }: WalkOptions,
  args: ListArgs,
  signal: AbortSignal,
): Promise<string> {
  const noMatch = noFileMatches("pattern", args.pattern, args.exclude);
  if (!filter || depth === Infinity) return noMatch;

  let folders = 0;
  const bounded = {
    matches: filter.matches,
    mayMatchBelow: (folder: string) => filter.mayMatchBelow(folder) && ++folders <= MAX_FOLDERS,
  };
  const wayOut = args.depth === undefined ? "Set `recursive`" : "Raise `depth`";
  const options = { filter: bounded, depth: Infinity, includeIgnored };
  for await (const batch of walk(paths, realFolder, options, signal)) {
    const match = batch.find(({ type }) => !["ignored", "denied", "unreadable"].includes(type));
    if (!match) continue;
    const example = JSON.stringify(shownPath(paths, match));
    return `There are matches in subfolders, such as ${example}. ${wayOut} to list them.`;
  }
  return folders > MAX_FOLDERS
    ? `There may be matches in subfolders. ${wayOut} to look there.`
    : noMatch;
}

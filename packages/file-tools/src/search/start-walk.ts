import { lstatSync } from "node:fs";
import type { ToolContext } from "@toolrail/core";
import { type PathValidator, requireRegularFile, withFileErrors } from "@toolrail/validators";
import { chooseFilter } from "../walk/choose-filter.ts";
import type { Entry } from "../walk/entry.ts";
import { noFileMatches } from "../walk/page.ts";
import { walk } from "../walk/walk.ts";
import type { SearchArgs } from "./search-files-tool.ts";

/** So many files are searched in less time than a thread takes to start. */
const SMALL_TREE_FILES = 1000;

/** The start of a walk: enough of it to tell a small tree from a large one. */
export interface StartedWalk {
  readonly entries: readonly Entry[];
  /** The rest of a large tree. */
  readonly rest?: AsyncIterable<Entry[]> | Iterable<Entry[]>;
}

/** A walk of just these files. */
export function walkOf(entries: readonly Entry[]): StartedWalk {
  if (entries.length <= SMALL_TREE_FILES) return { entries };
  return { entries, rest: [] };
}

export async function startWalk(
  paths: PathValidator,
  args: Pick<SearchArgs, "path" | "filePattern" | "exclude" | "includeIgnored">,
  context: Pick<ToolContext, "signal" | "notice">,
): Promise<StartedWalk> {
  const start = paths.validate(args.path, { kind: "folder" });
  const stats = withFileErrors(args.path, () => lstatSync(start));
  if (!stats.isDirectory()) {
    requireRegularFile(stats, args.path);
    return { entries: [{ path: start, type: "file" }] };
  }

  const request = { ...args, include: args.filePattern, depthFor: () => Infinity };
  const options = await chooseFilter(paths, start, request, context);
  const rest = walk(paths, start, options, context.signal);
  const entries: Entry[] = [];
  for (let files = 0; files <= SMALL_TREE_FILES; ) {
    const batch = await rest.next();
    if (batch.done) {
      if (files === 0 && options.filter) {
        context.notice(noFileMatches("filePattern", args.filePattern, args.exclude));
      }
      return { entries };
    }
    entries.push(...batch.value);
    files += batch.value.filter(({ type }) => type === "file").length;
  }
  return { entries, rest };
}

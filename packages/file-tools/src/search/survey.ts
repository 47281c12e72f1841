import { lstatSync, type Stats } from "node:fs";
import { fileError, type PathValidator, requireRegularFile } from "@toolrail/validators";
import type { Entry } from "../walk/entry.ts";
import { globFilter } from "../walk/glob-filter.ts";
import { walk } from "../walk/walk.ts";
import type { SearchArgs } from "./search-files-tool.ts";

/** So many files are searched in less time than a thread takes to start. */
const SMALL_TREE_FILES = 1000;

/** The start of a walk: enough of it to tell a small tree from a large one. */
export interface Survey {
  readonly entries: readonly Entry[];
  /** The rest of a large tree. */
  readonly rest?: AsyncIterable<Entry[]>;
}

export async function surveyTree(
  paths: PathValidator,
  args: SearchArgs,
  signal: AbortSignal,
): Promise<Survey> {
  const start = paths.validate(args.path, { kind: "folder" });
  const filter = globFilter(args.filePattern, args.exclude);
  const stats = statsOf(start, args.path);
  if (!stats.isDirectory()) {
    requireRegularFile(stats, args.path);
    return { entries: [{ path: start, type: "file" }] };
  }

  const { includeIgnored } = args;
  const rest = walk(paths, start, { depth: Infinity, includeIgnored, filter }, signal);
  const entries: Entry[] = [];
  for (let files = 0; files <= SMALL_TREE_FILES; ) {
    const batch = await rest.next();
    if (batch.done) return { entries };
    entries.push(...batch.value);
    files += batch.value.filter(({ type }) => type === "file").length;
  }
  return { entries, rest };
}

function statsOf(realPath: string, shownPath: string): Stats {
  try {
    return lstatSync(realPath);
  } catch (cause) {
    throw fileError(cause, shownPath);
  }
}

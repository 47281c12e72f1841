import { type ToolContext, ToolError } from "@toolrail/core";
import { FileToolError, type PathValidator } from "@toolrail/validators";
import { type Collector, findingsOf } from "../search/collector.ts";
import type { CompiledPattern } from "../search/pattern/compile-pattern.ts";
import type { Substitution, Template } from "../search/scan/collect-substitutions.ts";
import type { Findings, Query } from "../search/scan/search-file.ts";
import { SEARCH_TIMEOUT_MS } from "../search/search-arguments.ts";
import { sharedSearcher } from "../search/searcher.ts";
import { type StartedWalk, walkOf } from "../search/start-walk.ts";
import type { Skipped } from "../walk/skipped.ts";
import { nativePath } from "../walk/walk.ts";

const MAX_FILES = 10_000;
const MAX_MATCHES = 1_000_000;

export interface Found {
  /** By real path, in the walk's order. */
  readonly files: ReadonlyMap<string, Findings>;
  readonly skipped: Skipped;
}

/** The files that a search reports. It is refused if one could not be searched. */
export function findFiles(
  paths: PathValidator,
  walk: StartedWalk,
  pattern: CompiledPattern,
  context: ToolContext,
): Promise<Found> {
  return find(paths, walk, { pattern, mode: "files" }, context);
}

/** Each match in these files, with its replacement. */
export async function findSubstitutions(
  paths: PathValidator,
  realPaths: readonly string[],
  query: { pattern: CompiledPattern; template: Template },
  context: ToolContext,
): Promise<(realPath: string) => Substitution[]> {
  const walk = walkOf(realPaths.map((path) => ({ path, type: "file" })));
  const { files } = await find(paths, walk, { ...query, mode: "substitute" }, context);
  return (realPath) => (files.get(realPath)?.matches ?? []) as Substitution[];
}

export function tooMuchError(amount: string): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `Nothing was changed: one call replaces in at most ${amount}.`,
    suggestion: "Replace in parts, with `path` or `filePattern`.",
  });
}

async function find(
  paths: PathValidator,
  walk: StartedWalk,
  query: Query,
  context: ToolContext,
): Promise<Found> {
  const files = new Map<string, Findings>();
  const skipped: Skipped = {};
  const collector = {
    room: (query.mode === "files" ? MAX_FILES : MAX_MATCHES) + 1,
    async add(entries, scan) {
      for (const [entry, findings] of findingsOf(paths, entries, scan, skipped)) {
        files.set(nativePath(entry), findings);
        collector.room -= findings.count;
        if (collector.room > 0) continue;
        throw tooMuchError(`${MAX_FILES} files, and ${MAX_MATCHES} matches or fewer long ones`);
      }
    },
  } satisfies Collector;
  // The call has more time, but that is for the disk and not for a runaway pattern.
  const deadline = Math.min(context.deadline, performance.now() + SEARCH_TIMEOUT_MS);
  await sharedSearcher.search(walk, query, collector, { signal: context.signal, deadline });

  const [path, ...others] = skipped.failedPaths ?? [];
  if (path === undefined) return { files, skipped };
  throw new FileToolError({
    code: skipped.unreadable ? "PERMISSION_DENIED" : "FILE_TOO_LARGE",
    message: `Nothing was changed, since these may hold matches but are ${skipped.unreadable ? "unreadable" : "too large for this pattern"}: ${[path, ...others].join(", ")}.`,
    suggestion: "Leave them out with `exclude`.",
    path,
  });
}

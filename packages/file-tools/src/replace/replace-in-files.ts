import { statSync } from "node:fs";
import { type ToolContext, ToolError } from "@toolrail/core";
import { binaryFileError } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import { callHash, changeFiles } from "@toolrail/workspace/tools";
import { compilePattern } from "../search/pattern/compile-pattern.ts";
import { startWalk } from "../search/start-walk.ts";
import { type Found, findFiles } from "./find-matches.ts";
import { parseReplacement } from "./parse-replacement.ts";
import { changedError } from "./place-matches.ts";
import { type PlannedReplace, planReplace } from "./plan-replace.ts";
import type { ReplaceArgs, ReplaceResult } from "./replace-in-files-tool.ts";
import { amount } from "./show-replace.ts";

const MAX_ATTEMPTS = 3;
const MAX_FILES_NAMED = 10;

/** Other files match than those that are locked. */
class Outdated extends ToolError {
  constructor(
    readonly found: Found,
    path: string,
  ) {
    const { code, message, suggestion } = changedError(path);
    super({ code, message, suggestion });
  }
}

/** Searches for the files, locks them, and changes them all in one step. */
export async function replaceInFiles(
  workspace: Workspace,
  { dryRun, ...args }: ReplaceArgs,
  context: ToolContext,
): Promise<ReplaceResult> {
  const { paths } = workspace;
  const pattern = compilePattern(args);
  const template = args.literal ? [args.replacement] : parseReplacement(args.replacement, pattern);
  const start = paths.validate(args.path, { kind: "folder" });
  const identity = { tool: "replace_in_files", named: [start], repeatKey: { ...args, path: "" } };
  const request = { pattern, template, call: callHash({ ...identity, paths: [] }) };

  let staleAt = 0;
  const search = async (notice: ToolContext["notice"]): Promise<Found> => {
    const began = performance.now();
    const walk = await startWalk(paths, args, { signal: context.signal, notice });
    const found = await findFiles(paths, walk, pattern, context);
    // A file may change as soon as a search has passed it. So searching again gains something only
    // after a wait, for a lock or a person, that was longer than the search.
    staleAt = 2 * performance.now() - began;
    return found;
  };

  const replaceIn = async ({ files, skipped }: Found): Promise<ReplaceResult> => {
    const realPaths = [...files.keys()];
    const nothing = {
      changed: false,
      repeated: false,
      count: 0,
      files: [],
      samples: [],
      notes: [],
      skipped,
    };
    if (realPaths.length === 0) {
      const stats = statSync(start);
      if (skipped.binary && stats.isFile())
        throw binaryFileError(paths.display(start), stats.size, "Only text can be replaced.");
      requireCount(nothing, args.expectedCount);
      return nothing;
    }
    const locked = { ...identity, paths: realPaths, dryRun };
    const { changed, value } = await changeFiles(workspace, context, locked, async (change) => {
      if (performance.now() > staleAt) {
        const now = await search(() => {});
        const other = [...now.files.keys(), ...realPaths].find(
          (path) => !files.has(path) || !now.files.has(path),
        );
        if (other) throw new Outdated(now, paths.display(other));
      }
      const planned = await planReplace(workspace, change, realPaths, request, context);
      if (planned.count > 0 || planned.madeBefore === 0) requireCount(planned, args.expectedCount);
      return planned;
    });
    if (!value || (value.count === 0 && value.madeBefore > 0))
      return { ...nothing, repeated: true };
    const { madeBefore, ...planned } = value;
    if (madeBefore > 0) {
      planned.notes.unshift(
        `Left as this same call made them before: ${amount(madeBefore, "match")}.`,
      );
    }
    return { changed: changed && !dryRun, repeated: false, ...planned, skipped };
  };

  let found = await search((text) => context.notice(text));
  for (let attempt = 1; ; attempt++) {
    try {
      return await replaceIn(found);
    } catch (error) {
      if (!(error instanceof Outdated) || attempt === MAX_ATTEMPTS) throw error;
      found = error.found;
    }
  }
}

function requireCount(
  { count, files }: Pick<PlannedReplace, "count" | "files">,
  expected: number | undefined,
): void {
  if (expected === undefined || count === expected) return;
  const named = files.slice(0, MAX_FILES_NAMED).map((file) => `${file.path}:${file.count}`);
  if (files.length > named.length) named.push(amount(files.length - named.length, "more file"));
  throw new ToolError({
    code: "COUNT_MISMATCH",
    message: `Nothing was changed: found ${amount(count, "match")}, not ${expected}${count > 0 ? ` (${named.join(", ")})` : ""}.`,
    suggestion:
      count > 0
        ? "A line may hold several. Look at them with search_files, then correct `pattern` or `expectedCount`."
        : "If this call was sent before, it may have been applied then. Otherwise correct `pattern`.",
  });
}

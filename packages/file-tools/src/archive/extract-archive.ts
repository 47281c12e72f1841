import type { ToolContext } from "@toolrail/core";
import { compileGlobs, withFile } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import { changeFiles } from "@toolrail/workspace/tools";
import { clearGlobs, parseGlobs } from "../walk/glob-filter.ts";
import type { ExtractArgs, ExtractResult } from "./archive-extract-tool.ts";
import { Budget } from "./budget.ts";
import { Extraction } from "./extraction.ts";
import { readArchive } from "./read-archive.ts";

const NO_ENTRIES = { entries: 0, bytes: 0, excluded: 0 };

export function extractArchive(
  workspace: Workspace,
  args: ExtractArgs,
  context: ToolContext,
): Promise<ExtractResult> {
  const { paths } = workspace;
  const destination = paths.validate(args.destination, { access: "write", kind: "folder" });
  const isExcluded = exclusion(args.exclude ?? []);

  return withFile(paths, args.path, async (file) => {
    const request = { tool: "archive_extract", paths: [destination] };
    const { changed, value } = await changeFiles(workspace, context, request, async (change) => {
      const counts = { ...NO_ENTRIES };
      const budget = new Budget(file.path, workspace);
      const extraction = new Extraction(paths, change, destination, args.overwrite, budget);
      await change.makeFolder(destination);
      for await (const entry of readArchive(file, budget, context)) {
        if (isExcluded(entry.name)) {
          counts.excluded++;
          continue;
        }
        counts.bytes += await extraction.add(entry);
        counts.entries++;
      }
      await extraction.checkLinks();
      return counts;
    });
    return { destination: paths.display(destination), ...(value ?? NO_ENTRIES), changed };
  });
}

/** A glob that matches a folder leaves out all that is in it. */
function exclusion(globs: readonly string[]): (name: string) => boolean {
  if (globs.length === 0) return () => false;
  const start = compileGlobs(parseGlobs(clearGlobs(globs)));
  return (name) => {
    let folder = start;
    for (const part of name.split("/")) {
      // An unsafe name can match too, since leaving it out is the way to get at the rest.
      if (/^\.{0,2}$/.test(part)) continue;
      const entry = folder.after(part);
      if (entry.matches.length > 0) return true;
      folder = entry.after("/");
    }
    return false;
  };
}

import type { ToolContext } from "@toolrail/core";
import { type Sandbox, withFile } from "@toolrail/validators";
import { changeFiles } from "@toolrail/workspace/tools";
import { globFilter } from "../walk/glob-filter.ts";
import type { ExtractArgs, ExtractResult } from "./archive-extract-tool.ts";
import { Budget } from "./budget.ts";
import { MAX_DEPTH } from "./entry-path.ts";
import { Extraction } from "./extraction.ts";
import { readArchive } from "./read-archive.ts";

export function extractArchive(
  sandbox: Sandbox,
  args: ExtractArgs,
  context: ToolContext,
): Promise<ExtractResult> {
  const { paths } = sandbox;
  const destination = paths.validate(args.destination, { access: "write", kind: "folder" });
  const isExcluded = exclusion(args.exclude ?? []);

  return withFile(paths, args.path, async (file) => {
    const counts = { entries: 0, bytes: 0, excluded: 0 };
    const request = { tool: "archive_extract", paths: [destination] };
    const { changed } = await changeFiles(sandbox, context, request, async (change) => {
      const budget = new Budget(file.path, sandbox);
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
    });
    return { destination: paths.display(destination), ...counts, changed };
  });
}

/** A glob that matches a folder leaves out all that is in it. */
function exclusion(globs: readonly string[]): (name: string) => boolean {
  const filter = globFilter([], globs);
  if (!filter) return () => false;
  return (name) => {
    // Also from an unsafe name, since leaving that out is the way to get at the rest.
    const parts = name
      .split("/")
      .filter((part) => !/^\.{0,2}$/.test(part))
      .slice(0, MAX_DEPTH);
    return parts.some((_, index) => !filter.matches(parts.slice(0, index + 1).join("/")));
  };
}

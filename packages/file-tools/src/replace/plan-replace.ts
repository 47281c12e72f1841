import { forEach } from "@toolrail/codecs/diff";
import { Pacer, type ToolContext, ToolError } from "@toolrail/core";
import { FileToolError } from "@toolrail/validators";
import type { Workspace } from "@toolrail/workspace";
import type { Change } from "@toolrail/workspace/tools";
import { brokenSyntax } from "../edit/broken-syntax.ts";
import { narrow, type Replacement } from "../edit/text/narrow.ts";
import { TextFile } from "../edit/text/text-file.ts";
import type { CompiledPattern } from "../search/pattern/compile-pattern.ts";
import type { Template } from "../search/scan/collect-substitutions.ts";
import { findSubstitutions, tooMuchError } from "./find-matches.ts";
import { leftToReplace } from "./left-to-replace.ts";
import { placeMatches } from "./place-matches.ts";
import type { ReplaceResult, Sample } from "./replace-in-files-tool.ts";
import { sampleChanges } from "./sample-changes.ts";

/** All files are held in memory until the change has landed. */
const MAX_TOTAL_MIB = 512;
const MAX_SAMPLES = 3;

export interface ReplaceRequest {
  readonly pattern: CompiledPattern;
  readonly template: Template;
  /** What history knows this call by. */
  readonly call: string;
}

export interface PlannedReplace
  extends Pick<ReplaceResult, "count" | "files" | "samples" | "notes"> {
  /** The matches that this same call has made before, and that stay as they are. */
  madeBefore: number;
}

/** Plans the new content of each of `realPaths`, from what it holds now that it is locked. */
export async function planReplace(
  workspace: Workspace,
  change: Change,
  realPaths: readonly string[],
  { pattern, template, call }: ReplaceRequest,
  context: ToolContext,
): Promise<PlannedReplace> {
  const pacer = new Pacer(context.signal);
  // Reading comes first, so that the change fails if a file is written to while it is searched.
  let bytes = 0;
  await forEach(realPaths, pacer, (realPath) => {
    bytes += change.read(realPath).length;
    if (bytes > MAX_TOTAL_MIB * 2 ** 20) throw tooMuchError(`${MAX_TOTAL_MIB} MiB of files`);
  });
  const { paths, maxWriteBytes } = workspace;
  const query = { pattern, template };
  const matchesIn = await findSubstitutions(paths, realPaths, query, context);
  const replay = async (realPath: string, file: TextFile): Promise<Replacement[]> => {
    const matches = (await findSubstitutions(paths, [realPath], query, context))(realPath);
    return placeMatches(file, matches, pattern.seesCarriageReturns);
  };

  const planned: PlannedReplace = { count: 0, files: [], samples: [], notes: [], madeBefore: 0 };
  const spareSamples: Sample[] = [];
  for (const realPath of realPaths) {
    const path = paths.display(realPath);
    const matches = matchesIn(realPath);
    if (matches.length === 0) continue;
    const file = await TextFile.decode(path, change.read(realPath), undefined, pacer);
    const placed = await placeMatches(file, matches, pattern.seesCarriageReturns);
    const due = await leftToReplace(change, call, realPath, file, placed, replay);
    planned.madeBefore += placed.length - due.length;
    if (due.length === 0) continue;
    planned.count += due.length;
    planned.files.push({ path, count: due.length });

    const changes = await narrowAll(file, due);
    if (changes.length === 0) continue;
    const content = await file.splice(changes, maxWriteBytes).catch(inFile(path));
    await change.write(realPath, content);
    const warning = await brokenSyntax(path, [file.bytes], content, context.signal);
    if (warning) planned.notes.push(warning);
    if (file.notesOn(changes).length > 0) {
      planned.notes.push(`${path} was taken for ${file.encoding.name}, which is a guess.`);
    }
    if (planned.samples.length < MAX_SAMPLES) {
      const [first, ...others] = sampleChanges(file, changes, MAX_SAMPLES);
      planned.samples.push(first as Sample);
      spareSamples.push(...others);
    }
  }
  planned.samples = [...planned.samples, ...spareSamples].slice(0, MAX_SAMPLES);
  return planned;
}

/** What a replacement only repeats is left alone, and so keeps its bytes. */
async function narrowAll(
  { text, pacer }: TextFile,
  replacements: readonly Replacement[],
): Promise<Replacement[]> {
  const changes: Replacement[] = [];
  await forEach(replacements, pacer, ({ start, end, text: added }) => {
    const old = text.slice(start, end);
    if (old !== added) changes.push(narrow(old, added, start));
  });
  return changes;
}

/** An encoding's refusal names no file, and advises arguments that only an edit has. */
function inFile(path: string): (error: unknown) => never {
  return (cause) => {
    if (!ToolError.isInstance(cause) || cause.code !== "NOT_REPRESENTABLE") throw cause;
    throw new FileToolError({
      code: cause.code,
      message: `Nothing was changed, because of ${path}: ${cause.message}`,
      suggestion: "Use other characters, or leave the file out with `exclude`.",
      path,
    });
  };
}

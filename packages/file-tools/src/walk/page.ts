import type { TextContext } from "@toolrail/core";
import * as z from "zod";
import type { Globs } from "./repair-globs.ts";
import { describeSkipped, onlyActionable, type Skipped } from "./skipped.ts";

/** What a listing and a search both say besides their results. */
export interface Page {
  /** There are more results. Add these to `offset` to get them. */
  truncated: boolean;
  /** Among the entries that were looked at before the page was full. */
  skipped: Skipped;
}

/** The arguments that listing and search share. */
export function walkArguments(defaultMaxResults: number) {
  return {
    ...filterArguments(),
    maxResults: z.int().min(1).default(defaultMaxResults).describe("The most results to give."),
    offset: z.int().min(0).default(0).describe("How many results to skip, for the next page."),
  };
}

export function filterArguments() {
  return {
    exclude: globs().describe("Globs of files and folders to leave out."),
    includeIgnored: z.boolean().default(false).describe("Disregard .gitignore files."),
  };
}

export function globs(): z.ZodOptional<
  z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>
> {
  return z.union([z.string(), z.array(z.string())]).optional();
}

/** The note under a page. All that was left out explains an empty one; beside results, less will do. */
export function skippedNote(
  { skipped }: Page,
  count: number,
  { display, fromModel }: Pick<TextContext<unknown>, "display" | "fromModel">,
): string | undefined {
  if (count === 0) return describeSkipped(skipped);
  if (display !== "plain") return undefined;
  return describeSkipped(fromModel ? onlyActionable(skipped) : skipped);
}

/** For an empty answer, which must not pass for "the files hold no such thing". */
export function noFileMatches(
  argument: string,
  given: Globs | undefined,
  exclude: Globs | undefined,
): string {
  const names = [given?.length && `\`${argument}\``, exclude?.length && "`exclude`"].filter(
    Boolean,
  );
  const cause = `No file passes ${names.join(" and ")}.`;
  if (!given?.length) return cause;
  return `${cause} A glob is no regex, minds case, and matches whole names: "*.ts", "*part*", "src/**". Give several as a list.`;
}

/** For stderr: what was skipped, but only if some file could not be read. */
export function pageNotice({ skipped }: Page): string | undefined {
  return skipped.failedPaths && describeSkipped(skipped);
}

/** Names and lines are other people's text: they must not steer a terminal or forge a result. */
export function escapeControls(text: string): string {
  return text.replace(
    /[^\P{Cc}\t]/gu,
    (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
}

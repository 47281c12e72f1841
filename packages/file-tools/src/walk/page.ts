import type { TextContext } from "@toolrail/core";
import * as z from "zod";
import { describeSkipped, type Skipped } from "./skipped.ts";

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
    exclude: globs().describe("Globs of files and folders to leave out."),
    includeIgnored: z.boolean().default(false).describe("Disregard .gitignore files."),
    maxResults: z.int().min(1).default(defaultMaxResults).describe("The most results to give."),
    offset: z.int().min(0).default(0).describe("How many results to skip, for the next page."),
  };
}

export function globs(): z.ZodOptional<
  z.ZodUnion<readonly [z.ZodString, z.ZodArray<z.ZodString>]>
> {
  return z.union([z.string(), z.array(z.string())]).optional();
}

/**
 * As many of the results as fit, then a line on what is missing and how to get it.
 * `results` has the text of each, in order.
 */
export function showPage(
  results: readonly string[],
  { truncated, skipped }: Page,
  { args, maxChars, display }: TextContext<{ offset: number }>,
  whenEmpty: string,
): string {
  const isEmpty = results.length === 0;
  const note = isEmpty || display === "plain" ? describeSkipped(skipped) : undefined;
  const notes = note ? [`[${note}]`] : [];
  if (isEmpty) {
    return [args.offset > 0 ? "There is nothing at this `offset`." : whenEmpty, ...notes].join(
      "\n",
    );
  }

  const more = (shown: number): string =>
    `[There are more. Go on with \`offset\` ${args.offset + shown}, or ask for less.]`;
  let room = maxChars - [more(results.length), ...notes].join("\n").length;
  const overflow = results.findIndex((result) => {
    room -= result.length + 1;
    return room < 0;
  });
  const shown = overflow === -1 ? results : results.slice(0, Math.max(1, overflow));
  const isCut = truncated || shown.length < results.length;
  return [...shown, ...notes, ...(isCut ? [more(shown.length)] : [])].join("\n");
}

/** A person at a shell who got results needs to hear only of accidents. */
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

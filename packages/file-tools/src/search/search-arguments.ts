import { nonEmptyString } from "@toolrail/core";
import * as z from "zod";
import { globs } from "../walk/page.ts";

export const SEARCH_TIMEOUT_MS = 30_000;
const MAX_PATTERN_CHARS = 10_000;

export function patternArgument(): z.ZodString {
  return z
    .string()
    .min(1)
    .max(MAX_PATTERN_CHARS)
    .describe("A regular expression, as for ripgrep. Lookaround and backreferences work too.");
}

/** Where and how a pattern matches: what searching and replacing share. */
export function matchArguments(defaults: { caseSensitive: boolean }) {
  return {
    path: nonEmptyString().default(".").describe("The folder or file to search."),
    filePattern: globs().describe(
      'Globs of the files to search, such as "*.ts" (at any depth) or "src/**/*.{js,css}" (relative to `path`).',
    ),
    caseSensitive: z
      .boolean()
      .default(defaults.caseSensitive)
      .describe("Tell upper from lower case."),
    literal: z.boolean().default(false).describe("Take `pattern` as plain text."),
    wholeWord: z.boolean().default(false).describe("Match only whole words."),
    multiline: z.boolean().default(false).describe("Let a match span lines, through \\n or \\s."),
  };
}

import type { CompiledPattern } from "../pattern/compile-pattern.ts";
import { LineBlock } from "../text/line-block.ts";
import { MAX_TEXT_LENGTH, type SearchedFile } from "../text/searched-file.ts";
import { Unsearchable } from "../text/unsearchable.ts";
import type { FileRecord } from "../trigrams/file-record.ts";
import { collectMatches, countMatches, type LineMatch } from "./collect-matches.ts";
import { collectSubstitutions, type Template } from "./collect-substitutions.ts";
import type { Matcher } from "./matcher.ts";
import type { Tally } from "./tally.ts";

export type Query = { readonly pattern: CompiledPattern } & (
  | { readonly mode: "lines"; readonly context: number }
  | { readonly mode: "files" | "count" | "tally" }
  | { readonly mode: "substitute"; readonly template: Template }
);

export interface Findings {
  /** With `matches`, how much of the limit they use up. */
  readonly count: number;
  readonly matches?: LineMatch[];
}

/**
 * Up to `limit` matches in one file; in the mode "tally", they go to `tally` instead. With a
 * `record` that is current, it reads only a part.
 */
export function searchFile(
  file: SearchedFile,
  record: FileRecord | undefined,
  query: Query,
  matcher: Matcher,
  limit: number,
  tally: Tally,
): Findings | undefined {
  const { pattern, mode } = query;
  const whole = pattern.multiline ? [wholeText(file, pattern)] : undefined;
  if (mode === "substitute") {
    return collectSubstitutions(whole ?? file.blocks(), matcher, query.template, limit);
  }
  const seeker = !whole && record?.isSeekable ? record : undefined;
  const candidates = seeker?.candidates(pattern.trigrams, file) ?? whole ?? file.blocks();
  if (mode === "tally") {
    for (const block of candidates) {
      matcher.eachMatch(block, (match) => tally.addMatch(match));
      if (tally.isOverLimit) break;
    }
    return undefined;
  }
  if (mode !== "lines") {
    const count = countMatches(candidates, matcher, mode === "files" ? 1 : Infinity);
    return count > 0 ? { count } : undefined;
  }

  const { context } = query;
  const knowsLines = whole || (seeker && context === 0);
  // Counting lines costs more than searching, so it waits until the file is known to match.
  if (!knowsLines && countMatches(candidates, matcher, 1) === 0) return undefined;
  const matches = collectMatches(knowsLines ? candidates : file.blocks(), matcher, context, limit);
  return matches.length > 0 ? { count: matches.length, matches } : undefined;
}

function wholeText(file: SearchedFile, { seesCarriageReturns }: CompiledPattern): LineBlock {
  const parts: Buffer[] = [];
  let length = 0;
  for (const block of file.blocks()) {
    const dropsReturns = !seesCarriageReturns && block.data.includes("\r");
    parts.push(
      dropsReturns
        ? Buffer.from(block.bytes.replaceAll("\r\n", "\n"), "latin1")
        : Buffer.from(block.data),
    );
    length += block.data.length;
    if (length > MAX_TEXT_LENGTH) throw new Unsearchable("tooLarge");
  }
  return new LineBlock(parts.length === 1 ? (parts[0] as Buffer) : Buffer.concat(parts));
}

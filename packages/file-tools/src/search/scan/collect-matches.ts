import { countLineFeeds } from "../../read/text-position.ts";
import type { LineBlock } from "../text/line-block.ts";
import { linesBefore, linesFrom, showLine } from "../text/lines.ts";
import type { Hit, Matcher } from "./matcher.ts";

/** A multi-line match may span a whole file. */
const MAX_MATCH_LINES = 10_000;

export interface LineMatch {
  /** Counted from 1. */
  line: number;
  /** Without its line end. A multi-line match has all its lines here, joined by "\n". */
  text: string;
  /** The lines around it, where `context` asks for them. */
  before?: string[];
  after?: string[];
}

/** The first `limit` matches. With `context`, it needs every block, and none with a `firstLine`. */
export function collectMatches(
  blocks: Iterable<LineBlock>,
  matcher: Matcher,
  context: number,
  limit: number,
): LineMatch[] {
  const matches: LineMatch[] = [];
  let line = 1;
  let uncounted = "";
  let earlierLines: string[] = [];
  let unfinished: string[][] = [];

  for (const block of blocks) {
    const hits = matcher.hits(block).slice(0, limit - matches.length);
    if (hits.length === 0 && block.firstLine) continue;
    const { bytes } = block;
    line = block.firstLine ?? line + countLineFeeds(uncounted);
    for (const after of unfinished) after.push(...linesFrom(bytes, 0, context - after.length));

    let counted = 0;
    for (const hit of hits) {
      line += countLineFeeds(bytes, counted, hit.start);
      counted = hit.start;
      const match: LineMatch = { line, text: showHit(hit) };
      matches.push(match);
      if (context === 0) continue;
      match.before = [...earlierLines, ...linesBefore(bytes, hit.start, context)].slice(-context);
      match.after = [];
      // The lines after a match that is cut would seem to follow what is shown.
      if (countLineFeeds(hit.text) >= MAX_MATCH_LINES) continue;
      match.after = linesFrom(bytes, hit.end + 1, context);
      unfinished.push(match.after);
    }

    uncounted = bytes.slice(counted);
    unfinished = unfinished.filter((after) => after.length < context);
    if (matches.length === limit && unfinished.length === 0) break;
    if (context > 0) {
      earlierLines = [...earlierLines, ...linesBefore(bytes, bytes.length, context)].slice(
        -context,
      );
    }
  }
  return matches;
}

export function countMatches(blocks: Iterable<LineBlock>, matcher: Matcher, limit: number): number {
  let count = 0;
  for (const block of blocks) {
    count += matcher.hits(block).length;
    if (count >= limit) return limit;
  }
  return count;
}

function showHit({ text, column }: Hit): string {
  if (!text.includes("\n")) return showLine(text, column);
  const lines = text.split("\n", MAX_MATCH_LINES + 1);
  if (lines.length > MAX_MATCH_LINES) lines[MAX_MATCH_LINES] = "…";
  return lines.map((line, position) => showLine(line, position === 0 ? column : 0)).join("\n");
}

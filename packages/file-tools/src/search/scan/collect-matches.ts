import { countLineFeeds, linesBefore, linesFrom, showLine } from "./lines.ts";
import type { Hit, Matcher } from "./matcher.ts";
import type { Block } from "./text-file.ts";

export interface LineMatch {
  /** Counted from 1. */
  line: number;
  /** Without its line end. A multi-line match has all its lines here, joined by "\n". */
  text: string;
  /** The lines around it, where `context` asks for them. */
  before?: string[];
  after?: string[];
}

/** The first `limit` matches. With `context`, no block may be left out. */
export function collectMatches(
  blocks: Iterable<Block>,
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
    const { text } = block;
    line = block.firstLine ?? line + countLineFeeds(uncounted, 0, uncounted.length);
    for (const after of unfinished) after.push(...linesFrom(text, 0, context - after.length));

    let counted = 0;
    for (let from = 0; matches.length < limit; ) {
      const hit = matcher.find(block, from);
      if (!hit) break;
      line += countLineFeeds(text, counted, hit.start);
      counted = hit.start;
      from = hit.end + 1;
      const match: LineMatch = { line, text: showHit(text, hit) };
      matches.push(match);
      if (context === 0) continue;
      match.before = [...earlierLines, ...linesBefore(text, hit.start, context)].slice(-context);
      match.after = linesFrom(text, from, context);
      unfinished.push(match.after);
    }

    uncounted = text.slice(counted);
    unfinished = unfinished.filter((after) => after.length < context);
    if (matches.length === limit && unfinished.length === 0) break;
    if (context > 0) {
      earlierLines = [...earlierLines, ...linesBefore(text, text.length, context)].slice(-context);
    }
  }
  return matches;
}

export function countMatches(blocks: Iterable<Block>, matcher: Matcher, limit: number): number {
  let count = 0;
  for (const block of blocks) {
    for (let hit = matcher.find(block, 0); hit; hit = matcher.find(block, hit.end + 1)) {
      if (++count === limit) return count;
    }
  }
  return count;
}

function showHit(text: string, { start, end, index }: Hit): string {
  const lines = text.slice(start, end);
  if (!lines.includes("\n")) return showLine(lines, index - start);
  return lines
    .split("\n")
    .map((line, position) => showLine(line, position === 0 ? index - start : 0))
    .join("\n");
}

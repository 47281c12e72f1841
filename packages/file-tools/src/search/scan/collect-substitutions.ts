import { countLineFeeds } from "../../read/text-position.ts";
import type { LineBlock } from "../text/line-block.ts";
import { detach, lineEnd } from "../text/lines.ts";
import type { LineMatch } from "./collect-matches.ts";
import type { Matcher } from "./matcher.ts";

/** A result of this length takes about as much memory again as an empty one. */
const CHARS_PER_WEIGHT = 128;

/** Text, and between it the groups to insert, by number or name. */
export type Template = readonly (string | { readonly group: number | string })[];

/** One match, whose `text` is all that it matched, and what is to take its place. */
export interface Substitution extends LineMatch {
  /** In UTF-16 units, from 0. */
  column: number;
  replacement: string;
}

/** The matches in all of a file's blocks, until their weight reaches `limit`. */
export function collectSubstitutions(
  blocks: Iterable<LineBlock>,
  matcher: Matcher,
  template: Template,
  limit: number,
): { matches: Substitution[]; count: number } {
  const matches: Substitution[] = [];
  let count = 0;
  let line = 1;
  let uncounted = "";
  for (const block of blocks) {
    line += countLineFeeds(uncounted);
    // Where `line` starts: in the block's bytes and, for a multi-line pattern, in its text.
    let byteStart = -1;
    let textStart = 0;
    let textEnd = 0;
    matcher.eachMatch(block, (match, start) => {
      if (count >= limit) return false;
      const { index, input } = match;
      if (start > byteStart) {
        line += countLineFeeds(block.bytes, byteStart, start);
        byteStart = start;
        textEnd = lineEnd(input, 0);
      }
      for (; textEnd < index; line++) {
        textStart = textEnd + 1;
        textEnd = lineEnd(input, textStart);
      }
      const replacement = detach(expand(template, match));
      const found = { line, column: index - textStart, text: detach(match[0]), replacement };
      matches.push(found);
      count += weightOf(found);
      return true;
    });
    if (count >= limit) break;
    uncounted = block.bytes.slice(Math.max(0, byteStart));
  }
  return { matches, count };
}

function expand(template: Template, match: RegExpExecArray): string {
  let text = "";
  for (const part of template) {
    if (typeof part === "string") text += part;
    else
      text +=
        (typeof part.group === "number" ? match[part.group] : match.groups?.[part.group]) ?? "";
  }
  return text;
}

/** How many results a substitution counts as, so that one limit bounds their memory too. */
function weightOf({ text, replacement }: Substitution): number {
  return 1 + Math.floor((text.length + replacement.length) / CHARS_PER_WEIGHT);
}

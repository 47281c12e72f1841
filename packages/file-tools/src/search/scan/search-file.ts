import type { CompiledPattern } from "../pattern/compile-pattern.ts";
import { LineBlock } from "../text/line-block.ts";
import { MAX_TEXT_LENGTH, type SearchedFile } from "../text/searched-file.ts";
import { Unsearchable } from "../text/unsearchable.ts";
import type { FileRecord } from "../trigrams/file-record.ts";
import { collectMatches, countMatches, type LineMatch } from "./collect-matches.ts";
import type { Matcher } from "./matcher.ts";

export interface Query {
  readonly pattern: CompiledPattern;
  readonly mode: "lines" | "files" | "count";
  readonly context: number;
}

export interface Findings {
  readonly count: number;
  readonly matches?: LineMatch[];
}

/** Up to `limit` matches in one file. With a `record` that is current, it reads only a part. */
export function searchFile(
  file: SearchedFile,
  record: FileRecord | undefined,
  { pattern, mode, context }: Query,
  matcher: Matcher,
  limit: number,
): Findings | undefined {
  const whole = pattern.multiline ? [wholeText(file, pattern)] : undefined;
  const seeker = !whole && record?.isSeekable ? record : undefined;
  const candidates = seeker?.candidates(pattern.trigrams, file) ?? whole ?? file.blocks();
  if (mode !== "lines") {
    const count = countMatches(candidates, matcher, mode === "files" ? 1 : Infinity);
    return count > 0 ? { count } : undefined;
  }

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

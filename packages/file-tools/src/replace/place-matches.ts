import { FileToolError } from "@toolrail/validators";
import { BOM } from "../edit/lines.ts";
import type { BlockText } from "../edit/text/block-text.ts";
import type { Replacement } from "../edit/text/narrow.ts";
import type { TextFile } from "../edit/text/text-file.ts";
import { countLineFeeds } from "../read/text-position.ts";
import type { Substitution } from "../search/scan/collect-substitutions.ts";

/**
 * Turns matches in the text that search sees into replacements of the file's own. The former lacks
 * the byte order mark and, unless the pattern asks for them, the CR of each CRLF.
 */
export async function placeMatches(
  file: TextFile,
  matches: readonly Substitution[],
  seesCarriageReturns: boolean,
): Promise<Replacement[]> {
  const text = file.text.withLineBreak("\n");
  const marked = file.encoding.name === "utf-8" && text.slice(0, 1) === BOM;
  const offsetOf = (line: number): number => (line === 0 && marked ? 1 : text.offsetOf(line));
  const placed: Replacement[] = [];
  for (const { line, column, text: matched, replacement } of matches) {
    const breaks = countLineFeeds(matched);
    const start = offsetOf(line - 1) + column;
    const end =
      breaks === 0
        ? start + matched.length
        : offsetOf(line - 1 + breaks) + matched.length - matched.lastIndexOf("\n") - 1;
    const old = text.slice(start, end);
    if (
      end > text.length ||
      (seesCarriageReturns ? old : old.replaceAll("\r\n", "\n")) !== matched
    ) {
      throw changedError(file.path);
    }
    const keepsEndings = seesCarriageReturns || !replacement.includes("\n");
    placed.push({
      start,
      end,
      text: keepsEndings ? replacement : withEndings(replacement, file.text, start, breaks),
    });
    if (file.pacer.due) await file.pacer.pause();
  }
  return placed;
}

export function changedError(path: string): FileToolError {
  return new FileToolError({
    code: "FILE_CHANGED",
    message: `Another program changed ${path} while this change was being prepared.`,
    suggestion: "Nothing was changed. Repeat the call when nothing else is writing there.",
    path,
  });
}

/** Each new line ends as the one that it replaces. Further ones end as the last of those. */
function withEndings(replacement: string, text: BlockText, start: number, breaks: number): string {
  const first = text.lineAt(start);
  let passed = 0;
  return replacement.replace(
    /\r?\n/g,
    (given) => text.endingOf(first + Math.min(passed++, breaks)) ?? given,
  );
}

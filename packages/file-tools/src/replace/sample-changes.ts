import { withoutEnding } from "../edit/lines.ts";
import type { Replacement } from "../edit/text/narrow.ts";
import type { TextFile } from "../edit/text/text-file.ts";
import type { Sample } from "./replace-in-files-tool.ts";

const CHARS_BEFORE_CHANGE = 60;
const MAX_CHARS = 160;

/** The first `limit` lines that change, as they are and as they will be. */
export function sampleChanges(
  { path, text }: TextFile,
  changes: readonly Replacement[],
  limit: number,
): Sample[] {
  const samples: Sample[] = [];
  for (let next = 0; next < changes.length && samples.length < limit; ) {
    const first = changes[next] as Replacement;
    const line = text.lineAt(first.start);
    const from = Math.max(text.offsetOf(line), first.start - CHARS_BEFORE_CHANGE);
    let after = "";
    let copied = from;
    let end = text.offsetOf(line + 1);
    for (
      let change: Replacement | undefined = first;
      change && (change === first || change.start < end);
      change = changes[++next]
    ) {
      if (after.length > MAX_CHARS) continue;
      after += text.slice(copied, Math.min(change.start, copied + MAX_CHARS + 1)) + change.text;
      copied = change.end;
      end = Math.max(end, text.offsetOf(text.lineAt(change.end - 1) + 1));
    }
    const upTo = (start: number): string => text.slice(start, Math.min(end, start + MAX_CHARS + 3));
    const lead = from > text.offsetOf(line) ? "…" : "";
    samples.push({
      path,
      line: line + 1,
      before: lead + shorten(upTo(from)),
      after: lead + shorten(after + upTo(copied)),
    });
  }
  return samples;
}

function shorten(part: string): string {
  const line = withoutEnding(part).replace(/^[\ufeff\udc00-\udfff]/u, "");
  const kept = line.slice(0, MAX_CHARS).replace(/[\ud800-\udbff]$/, "");
  return kept.replace(/\r\n?|\n/g, "⏎") + (line.length > MAX_CHARS ? "…" : "");
}

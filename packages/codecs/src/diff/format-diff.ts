import type { Pacer } from "@toolrail/core";
import { join } from "./paced.ts";
import { quotePath } from "./quoted-path.ts";

const CONTEXT_LINES = 3;

/** The old lines from `from` up to `to`, and those that take their place. */
export interface ChangedLines {
  readonly from: number;
  readonly to: number;
  readonly added: readonly string[];
}

/** A unified diff, as `git apply` and `patch` take it. Lines are given with their endings. */
export async function formatDiff(
  names: { from: string; to: string },
  text: { readonly lineCount: number; line(index: number): string },
  changes: readonly ChangedLines[],
  pacer: Pacer,
): Promise<string> {
  if (changes.length === 0) return "";
  const hunks: ChangedLines[][] = [];
  let reach = -1;
  for (const change of changes) {
    if (change.from > reach) hunks.push([]);
    hunks.at(-1)?.push(change);
    reach = change.to + 2 * CONTEXT_LINES;
  }

  const old = (mark: string, from: number, to: number): Promise<string> =>
    join(from, to, pacer, (index) => marked(mark, text.line(index)));
  let diff = header("--- ", names.from) + header("+++ ", names.to);
  let shift = 0;
  for (const hunk of hunks) {
    const first = Math.max(0, (hunk[0] as ChangedLines).from - CONTEXT_LINES);
    let line = first;
    let growth = 0;
    let body = "";
    for (const { from, to, added } of hunk) {
      body += (await old(" ", line, from)) + (await old("-", from, to));
      body += await join(0, added.length, pacer, (index) => marked("+", added[index] as string));
      growth += added.length - (to - from);
      line = to;
    }
    const end = Math.min(line + CONTEXT_LINES, text.lineCount);
    diff += `@@ -${range(first, end - first)} +${range(first + shift, end - first + growth)} @@\n`;
    diff += body + (await old(" ", line, end));
    shift += growth;
  }
  return diff;
}

function marked(mark: string, line: string): string {
  return line.endsWith("\n") ? mark + line : `${mark}${line}\n\\ No newline at end of file\n`;
}

function range(linesBefore: number, count: number): string {
  if (count === 0) return `${linesBefore},0`;
  return count === 1 ? `${linesBefore + 1}` : `${linesBefore + 1},${count}`;
}

/** The tab tells `patch` where a name with spaces ends. */
function header(mark: string, path: string): string {
  return `${mark}${quotePath(path)}${path.includes(" ") ? "\t" : ""}\n`;
}

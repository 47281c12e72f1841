import type { Display, TextContext } from "@toolrail/core";
import { pageText } from "@toolrail/core";
import { firstPage } from "../read/text-position.ts";
import { escapeControls, skippedNote } from "../walk/page.ts";
import type { Spans } from "./find-spans.ts";
import type { SearchMatch, SearchResult } from "./result-page.ts";
import type { SearchArgs } from "./search-files-tool.ts";

const MAX_VALUE_CHARS = 500;
/** ripgrep's colours. */
const COLORS = { path: "35", line: "32", match: "1;31" };

/**
 * As ripgrep prints: `path:line:text` for a model or a pipe, and under a heading for each file on a
 * terminal. `spans` has the places to colour in each match.
 */
export function showSearch(
  result: SearchResult,
  context: TextContext<SearchArgs>,
  spans: readonly Spans[],
): string {
  const { args, display } = context;
  const { matches, files, tally, total, truncated } = result;
  const items = tally
    ? tally.map(({ value, count }) => `${count}\t${showValue(value)}`)
    : files
      ? showFiles(files, display)
      : showMatches(matches, display, spans);
  const hint =
    /\w\\\|\w/.test(args.pattern) && !args.literal ? ' For "or", write | and not \\|.' : "";
  const skipped = skippedNote(result, (tally ?? files ?? matches).length, context);
  const isPart = total && total.values > (tally?.length ?? 0);
  const inAll = isPart && `${total.matches} matches of ${total.values} values in all.`;
  const note = [inAll, skipped].filter(Boolean).join(" ");
  return pageText({ items, truncated, note, whenEmpty: `No matches.${hint}` }, context);
}

function showValue(value: string): string {
  return escapeControls(
    value.length > MAX_VALUE_CHARS ? `${firstPage(value, MAX_VALUE_CHARS)}…` : value,
  );
}

function* showFiles(
  files: NonNullable<SearchResult["files"]>,
  display: Display,
): Generator<string> {
  for (const { path, count } of files) yield showPath(path, display) + (count ? `:${count}` : "");
}

function* showMatches(
  matches: readonly SearchMatch[],
  display: Display,
  spans: readonly Spans[],
): Generator<string> {
  let lastShown = 0;
  for (const [position, { path, line, text, before, after = [] }] of matches.entries()) {
    const rows: string[] = [];
    const isNewFile = matches[position - 1]?.path !== path;
    const next = matches[position + 1];
    const firstLine = line - (before?.length ?? 0);
    if (isNewFile) lastShown = 0;
    if (isNewFile && display !== "plain") {
      rows.push(`${position > 0 ? "\n" : ""}${showPath(path, display)}`);
    } else if (before && position > 0 && (isNewFile || firstLine > lastShown + 1)) {
      rows.push("--");
    }

    let number = firstLine - 1;
    const add = (mark: string, content: string): void => {
      // The context of neighbours overlaps.
      if (++number <= lastShown || (next?.path === path && number >= next.line)) return;
      const prefix = display === "plain" ? escapeControls(path) + mark : "";
      rows.push(prefix + paint("line", String(number), display) + mark + content);
      lastShown = number;
    };
    for (const each of before ?? []) add("-", showText(each, display));
    for (const each of highlight(text, spans[position] ?? [], display).split("\n")) add(":", each);
    for (const each of after) add("-", showText(each, display));
    yield rows.join("\n");
  }
}

function highlight(text: string, spans: Spans, display: Display): string {
  let shown = "";
  let copied = 0;
  for (const [start, end] of spans) {
    const lines = showText(text.slice(start, end), display).split("\n");
    shown += showText(text.slice(copied, start), display);
    shown += lines.map((line) => paint("match", line, display)).join("\n");
    copied = end;
  }
  return shown + showText(text.slice(copied), display);
}

/** A model may copy a line into an edit, so only a terminal gets it escaped. */
function showText(text: string, display: Display): string {
  return display === "plain" ? text : text.split("\n").map(escapeControls).join("\n");
}

function showPath(path: string, display: Display): string {
  return paint("path", escapeControls(path), display);
}

function paint(part: keyof typeof COLORS, text: string, display: Display): string {
  return display === "color" ? `\x1b[${COLORS[part]}m${text}\x1b[0m` : text;
}

import { countLines, firstPage } from "../read/text-position.ts";

const NOTICE_CHARS = 200;

export function afterLines(text: string, count: number): string {
  let start = 0;
  for (let line = 0; line < count && start < text.length; line++) {
    start = text.indexOf("\n", start) + 1 || text.length;
  }
  return text.slice(start);
}

/**
 * As much of `text` as fits, then `notes` and how to go on, in brackets. `offset` lines precede it,
 * and at most `limit` are shown.
 */
export function pageLines(
  text: string,
  { offset, limit, maxChars }: { offset: number; limit?: number | undefined; maxChars: number },
  notes: readonly (string | false)[],
): string {
  const wanted = limit ? text.length - afterLines(text, limit).length : text.length;
  const page = firstPage(text, Math.min(wanted, maxChars - NOTICE_CHARS));
  const isCut = page.length < text.length;
  const all = [
    isCut && !page.endsWith("\n") && "That line is too long to show whole.",
    isCut && `Continue with \`line\` ${offset + countLines(page) + 1}.`,
    ...notes,
  ].filter(Boolean);
  if (all.length === 0) return page;
  return `${page}${page === "" || page.endsWith("\n") ? "" : "\n"}[${all.join(" ")}]`;
}

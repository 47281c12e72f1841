/** Enough to check a few edits by. The rest would only repeat what the model has just written. */
const MAX_CHARS = 1500;

/**
 * ```text
 * line 12:
 * -port = 80
 * +port = 8080
 * ```
 * The first changes in one file's diff, without its header and context. Lines are the new file's.
 */
export function changedLines(diff: string): string {
  const shown: string[] = [];
  let chars = 0;
  let line: number | undefined;
  let isInChange = false;
  for (const [text] of diff.matchAll(/[^\n]+/g)) {
    const mark = text[0];
    if (mark === "@") line = Number(/\+(\d+)/.exec(text)?.[1]) || 1;
    if (line === undefined || mark === "\\") continue;
    const isChange = mark === "-" || mark === "+";
    if (isChange) {
      if (chars > MAX_CHARS) return [...shown, `[More changes from line ${line} on.]`].join("\n");
      if (!isInChange) shown.push(`line ${line}:`);
      shown.push(text);
      chars += text.length;
    }
    isInChange = isChange;
    if (mark === " " || mark === "+") line++;
  }
  return shown.join("\n");
}

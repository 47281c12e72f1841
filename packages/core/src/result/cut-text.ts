const DEFAULT_ADVICE = "Ask for a smaller part to see the rest.";

/** At most `maxChars` of `text`, counting a last line that says how to get the rest. */
export function cutText(text: string, maxChars: number, advice = DEFAULT_ADVICE): string {
  if (text.length <= maxChars) return text;
  const notice = `\n[Cut short: the whole has ${text.length} characters. ${advice}]`;
  const kept = text.slice(0, Math.max(0, maxChars - notice.length));
  // Half of a surrogate pair is not text, and some model APIs reject it.
  return kept.replace(/[\uD800-\uDBFF]$/, "") + notice;
}

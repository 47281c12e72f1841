const WORD = String.raw`[\w$\x80-\uFFFF]+`;
/** SQLite's tokens, as far as they matter here. A doubled `'` reads as two strings in a row. */
const TOKEN = new RegExp(
  [
    String.raw`([ \t\n\f\r\uFEFF]+|--[^\n]*|/\*[^]*?(?:\*/|$))`,
    String.raw`(\?\d*|[:@$]${WORD})`,
    "'[^']*'?",
    '(?:"[^"]*"?)+',
    "(?:`[^`]*`?)+",
    String.raw`\[[^\]]*\]?`,
    WORD,
    "[^]",
  ].join("|"),
  "g",
);

/** Each match is a token, then the same if it is space or a comment, then if it is a parameter. */
export function tokensOf(sql: string): IterableIterator<RegExpExecArray> {
  return sql.matchAll(TOKEN);
}

export function replaceToken(sql: string, token: RegExpExecArray, replacement: string): string {
  return sql.slice(0, token.index) + replacement + sql.slice(token.index + token[0].length);
}

export function quote(text: string, mark = "`"): string {
  return mark + text.replaceAll(mark, mark + mark) + mark;
}

export function unquote(token: string): string {
  const mark = token.charAt(0);
  if (mark === "[") return token.slice(1, -1);
  return "\"'`".includes(mark) ? token.slice(1, -1).replaceAll(mark + mark, mark) : token;
}

/** A name as SQLite compares it: without its quotes, and with the case of ASCII letters ignored. */
export function nameOf(token: string): string {
  return foldCase(unquote(token));
}

export function foldCase(name: string): string {
  return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

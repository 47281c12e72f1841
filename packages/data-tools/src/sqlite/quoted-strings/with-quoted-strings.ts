import { quote, replaceToken, tokensOf, unquote } from "../sql/tokens.ts";

const QUOTED_STRING = /no such column: "(.*)" - should this be a string literal/s;

/** A view, trigger, table or index whose SQL can be changed for the length of one call. */
export interface Definition {
  readonly sql: string;
  replace(sql: string): void;
}

/**
 * Most builds of SQLite read `"text"` as a string if no column has that name, and schemas rely on
 * it. Ours does not, so that a misspelt column is an error. This gives such strings in the schema
 * single quotes, one by one as `attempt` trips over them. The caller's own SQL stays strict.
 */
export function withQuotedStrings<Result>(
  attempt: () => Result,
  definitions: (message: string) => Definition[],
): Result {
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      const { message } = error as Error;
      const [, text] = QUOTED_STRING.exec(message) ?? [];
      const failsOtherwise = (): boolean => messageOf(attempt) !== message;
      if (text === undefined) throw error;
      if (!definitions(message).some((each) => requote(each, text, failsOtherwise))) throw error;
    }
  }
}

/**
 * The same word may be a column elsewhere, and the error does not say which is meant. In backticks
 * a column stays what it is, while the string fails with other words: that singles it out.
 */
function requote(
  { sql, replace }: Definition,
  text: string,
  failsOtherwise: () => boolean,
): boolean {
  for (const token of tokensOf(sql)) {
    if (!token[0].startsWith('"') || unquote(token[0]) !== text) continue;
    replace(replaceToken(sql, token, ` ${quote(text)} `));
    const isString = failsOtherwise();
    replace(isString ? replaceToken(sql, token, asString(sql, token)) : sql);
    if (isString) return true;
  }
  return false;
}

/** With a space where it would otherwise join its neighbour, as in `x'…'` or `'a''b'`. */
function asString(sql: string, { 0: token, index }: RegExpExecArray): string {
  const space = (at: number): string => (/['x]/i.test(sql.charAt(at)) ? " " : "");
  return space(index - 1) + quote(unquote(token), "'") + space(index + token.length);
}

function messageOf(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

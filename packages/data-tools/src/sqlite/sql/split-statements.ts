import type { ToolError } from "@toolrail/core";
import { invalidArguments } from "../errors.ts";

const WORD = String.raw`[\w$\x80-\uFFFF]+`;
/** SQLite's tokens, as far as they matter here. A doubled quote reads as two strings in a row. */
const TOKEN = new RegExp(
  [
    String.raw`([ \t\n\f\r\uFEFF]+|--[^\n]*|/\*[^]*?(?:\*/|$))`,
    String.raw`(\?\d*|[:@$]${WORD})`,
    "'[^']*'?",
    '"[^"]*"?',
    "`[^`]*`?",
    String.raw`\[[^\]]*\]?`,
    WORD,
    "[^]",
  ].join("|"),
  "y",
);
const TRIGGER = /^(?:EXPLAIN (?:QUERY PLAN )?)?CREATE (?:TEMP |TEMPORARY )?TRIGGER /;
const HEAD_TOKENS = 10;

export interface SqlStatement {
  sql: string;
  /** Its first tokens in capitals, with a space after each. */
  head: string;
  /** As written, in order: `?`, `?2`, `:name`. */
  parameters: string[];
}

/** The statements of a script. SQLite itself later refuses any piece that holds more than one. */
export function splitStatements(script: string): SqlStatement[] {
  if (script.includes("\0")) {
    throw invalidArguments(
      "`sql` holds a NUL character, after which SQLite would ignore the rest.",
      "Pass such text in `params`.",
    );
  }
  const statements: SqlStatement[] = [];
  TOKEN.lastIndex = 0;
  for (let statement = nextStatement(script); statement; statement = nextStatement(script)) {
    statements.push(statement);
    if (TOKEN.lastIndex === 0) break;
  }
  return statements;
}

function nextStatement(script: string): SqlStatement | undefined {
  const parameters: string[] = [];
  let [start, count, head, last, beforeLast] = [0, 0, "", "", ""];
  for (let match = TOKEN.exec(script); match; match = TOKEN.exec(script)) {
    const [token, blank, parameter] = match;
    if (blank?.startsWith("--") && blank.trimEnd().includes("\r")) throw unendedComment();
    if (blank || (token === ";" && count === 0)) continue;
    if (count === 0) start = match.index;
    // A trigger's body has semicolons of its own, and ends with "; END".
    if (token === ";" && (!TRIGGER.test(head) || (beforeLast === ";" && /^END$/i.test(last)))) {
      return { sql: script.slice(start, match.index), head, parameters };
    }
    if (parameter) parameters.push(parameter);
    if (count++ < HEAD_TOKENS) head += `${token.slice(0, 100).toUpperCase()} `;
    beforeLast = last;
    last = token;
  }
  return count > 0 ? { sql: script.slice(start), head, parameters } : undefined;
}

function unendedComment(): ToolError {
  return invalidArguments(
    "A -- comment in `sql` ends in a bare CR, so SQLite would skip the lines after it.",
    "Save it with LF or CRLF line endings.",
  );
}

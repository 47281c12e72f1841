import { invalidArguments } from "../protocol/worker-error.ts";
import { tokensOf } from "./tokens.ts";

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
  const tokens = tokensOf(script);
  for (let next = nextStatement(script, tokens); next; next = nextStatement(script, tokens)) {
    statements.push(next);
  }
  return statements;
}

function nextStatement(
  script: string,
  tokens: Iterable<RegExpExecArray>,
): SqlStatement | undefined {
  const parameters: string[] = [];
  let [start, count, head, last, beforeLast] = [0, 0, "", "", ""];
  for (const match of tokens) {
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

function unendedComment(): Error {
  return invalidArguments(
    "A -- comment in `sql` ends in a bare CR, so SQLite would skip the lines after it.",
    "Save it with LF or CRLF line endings.",
  );
}

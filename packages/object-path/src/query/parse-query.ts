import { TextCursor } from "../path/text-cursor.ts";
import { numberOf } from "./only-value.ts";
import type { Comparison, Operand, Segment, Selector, Subquery, Test } from "./syntax.ts";

const MAX_NESTING = 100;
const SPACE = /[ \t\n\r]*/y;
const NAME = /[A-Za-z_\u0080-\ud7ff\ue000-\u{10ffff}][\w\u0080-\ud7ff\ue000-\u{10ffff}]*/uy;
const INTEGER = /(?:0|-?[1-9]\d*)(?!\d)/y;
const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]?\d+)?/iy;
const WORD = /true|false|null/y;
const COMPARISON = /[=!<>]=|[<>]/y;
const MATCH_CALL = /(?:match|search)(?=\()/y;
const UNESCAPED = /[ -\ud7ff\ue000-\u{10ffff}]/uy;
const ESCAPE =
  /\\(?:[bfnrt/\\]|u(?:[dD][89abAB][\da-fA-F]{2}\\u[dD][c-fC-F]|(?![dD][89a-fA-F])[\da-fA-F]{2})[\da-fA-F]{2})/y;
const SUGGESTION =
  "Write JSONPath, such as $.items[*].name, $..id, $['odd-key'][1:3] or $.items[?@.price > 10 && @.tag == 'new']. The functions are length, count, match, search and value.";

/** Takes exactly what RFC 9535 calls well-formed and well-typed. */
export function parseQuery(query: string): readonly Segment[] {
  return new QueryParser(query, "query", SUGGESTION).query();
}

class QueryParser extends TextCursor {
  #nesting = 0;

  query(): Segment[] {
    if (!this.skip("$")) this.fail('"$"');
    const segments = this.#segments();
    return this.isAtEnd ? segments : this.fail('".", ".." or "["');
  }

  #segments(): Segment[] {
    const segments: Segment[] = [];
    for (;;) {
      const isDescendant = this.#next("..");
      const isBracketed = isDescendant ? this.skip("[") : this.#next("[");
      if (!isDescendant && !isBracketed && !this.#next(".")) return segments;
      segments.push({
        isDescendant,
        selectors: isBracketed ? this.#selectors() : [this.#shorthand()],
      });
    }
  }

  #shorthand(): Selector {
    if (this.skip("*")) return { type: "wildcard" };
    return { type: "name", name: this.match(NAME) ?? this.fail('a name or "*"') };
  }

  #selectors(): Selector[] {
    const selectors = [this.#selector()];
    while (this.#next(",")) selectors.push(this.#selector());
    this.#expect("]");
    return selectors;
  }

  #selector(): Selector {
    this.match(SPACE);
    if (this.skip("*")) return { type: "wildcard" };
    if (this.skip("?")) return { type: "filter", test: this.#or() };
    const name = this.#string();
    if (name !== undefined) return { type: "name", name };
    const start = this.#integer();
    if (this.#next(":")) {
      const end = this.#integer();
      return { type: "slice", start, end, step: (this.#next(":") ? this.#integer() : 1) ?? 1 };
    }
    const index = start ?? this.fail('a name in quotes, an index, a slice, "*" or "?"');
    return { type: "index", index };
  }

  #or(): Test {
    return this.#nested(() => {
      const tests = [this.#and()];
      while (this.#next("||")) tests.push(this.#and());
      return tests.length === 1 ? (tests[0] as Test) : { type: "or", tests };
    });
  }

  #and(): Test {
    const tests = [this.#test()];
    while (this.#next("&&")) tests.push(this.#test());
    return tests.length === 1 ? (tests[0] as Test) : { type: "and", tests };
  }

  #test(): Test {
    if (this.#next("!")) {
      const test = this.#enclosedTest() ?? this.#subquery() ?? this.fail('"(", "@" or "$"');
      return { type: "not", test };
    }
    const enclosed = this.#enclosedTest();
    if (enclosed) return enclosed;

    const start = this.at;
    const subquery = this.#subquery();
    const left = subquery ?? this.#operand();
    this.match(SPACE);
    const operator = this.match(COMPARISON) as Comparison | undefined;
    if (!operator) return subquery ?? this.fail("a comparison, such as == or <");
    if (subquery) this.#singular(subquery, start);
    return { type: "compare", operator, left, right: this.#operand() };
  }

  /** A test in parentheses, or a call of `match` or `search`. */
  #enclosedTest(): Test | undefined {
    this.match(SPACE);
    const type = this.match(MATCH_CALL) as "match" | "search" | undefined;
    if (!this.skip("(")) return undefined;
    if (!type) return this.#closed(this.#or());
    const text = this.#operand();
    this.#expect(",");
    return this.#closed({ type, text, pattern: this.#operand() });
  }

  #operand(): Operand {
    this.match(SPACE);
    const start = this.at;
    const subquery = this.#subquery();
    if (subquery) return this.#singular(subquery, start);
    if (this.skip("length(")) {
      return this.#closed({ type: "length", of: this.#nested(() => this.#operand()) });
    }
    if (this.skip("count(")) return { type: "count", of: this.#queryArgument() };
    if (this.skip("value(")) return this.#queryArgument();
    return { type: "literal", value: this.#literal() };
  }

  #literal(): unknown {
    const number = this.match(NUMBER);
    if (number) return numberOf(Buffer.from(number));
    const word = this.match(WORD);
    if (word) return JSON.parse(word);
    return this.#string() ?? this.fail('"@", "$", a function, a number or a string in quotes');
  }

  #queryArgument(): Subquery {
    return this.#closed(this.#subquery() ?? this.fail('"@" or "$"'));
  }

  #subquery(): Subquery | undefined {
    const isAbsolute = this.#next("$");
    if (!isAbsolute && !this.#next("@")) return undefined;
    return { type: "query", isAbsolute, segments: this.#segments() };
  }

  #singular(subquery: Subquery, start: number): Subquery {
    const isSingular = subquery.segments.every(
      ({ isDescendant, selectors: [first, second] }) =>
        !isDescendant && !second && (first?.type === "name" || first?.type === "index"),
    );
    return isSingular ? subquery : this.fail("one value here, so only names and indexes", start);
  }

  #integer(): number | undefined {
    this.match(SPACE);
    const start = this.at;
    const digits = this.match(INTEGER);
    if (digits === undefined) return undefined;
    return Number.isSafeInteger(Number(digits))
      ? Number(digits)
      : this.fail("a smaller index", start);
  }

  #string(): string | undefined {
    const quote = this.text[this.at];
    if (quote !== '"' && quote !== "'") return undefined;
    this.at++;
    let value = "";
    while (!this.skip(quote)) {
      if (this.skip(`\\${quote}`)) value += quote;
      else if (this.text[this.at] === "\\") {
        const sequence = this.match(ESCAPE) ?? this.fail("an escape of JSON's; write \\ as \\\\");
        value += JSON.parse(`"${sequence}"`);
      } else value += this.match(UNESCAPED) ?? this.fail(`a closing ${quote}`);
    }
    return value;
  }

  #nested<Result>(parse: () => Result): Result {
    if (++this.#nesting > MAX_NESTING) this.fail(`at most ${MAX_NESTING} levels of nesting`);
    const result = parse();
    this.#nesting--;
    return result;
  }

  #closed<Result>(result: Result): Result {
    this.#expect(")");
    return result;
  }

  #expect(token: string): void {
    this.match(SPACE);
    if (!this.skip(token)) this.fail(`"${token}"`);
  }

  /** Skips white space and `token`, or else nothing: a query may not end in white space. */
  #next(token: string): boolean {
    const start = this.at;
    this.match(SPACE);
    if (this.skip(token)) return true;
    this.at = start;
    return false;
  }
}

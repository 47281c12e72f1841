const ELLIPSIS = String.raw`(?:\.{3,}|…+|\. \. \.)`;
const COMMENT_START = String.raw`(?:\{\s*)?/\*+|//+!?|<!--|<%[#-]*|\{\{!-*|\{[#-]-?|\(\*|@\*|<#|#+|--+|;+|%+|"""|'''|'|!|::|\*|rem\b`;
const COMMENT_END = String.raw`\*+/(?:\s*\})?|-->|-*%>|-*\}\}|-?[#-]\}|\*[)@]|#>|"""|'''`;

/** A comment that has the line to itself, or one that follows code and starts with an ellipsis. */
const COMMENT = new RegExp(
  String.raw`(?:^(?:${COMMENT_START})|(?:\s(?://|#|--)|/\*|<!--)(?=\s*${ELLIPSIS}))(.*?)(?:(?:${COMMENT_END}).*)?$`,
  "i",
);
const WRAPPED = new RegExp(
  String.raw`^[\s[(<*_"=-]*(${ELLIPSIS})?[\s[(]*(.*?)[\s\])]*(${ELLIPSIS})?[\s\])>*_"=.,:;-]*$`,
);

const REST = "rest|remainder|remaining|existing|previous|original|unchanged|everything else";
const PART =
  "file|code|contents?|implementations?|logic|functions?|methods?|class(?:es)?|components?|modules?|imports|tests|script|styles|config(?:uration)?|document|text|lines|sections?";
const KEPT =
  "unchanged|unmodified|untouched|intact|(?:the )?same|as (?:before|above|is|it is|it was|they were)|as-is|omitted|elided|truncated|continues?";
const START = "(?:(?:the|all|your|keep|leave|insert|note:|todo:) )*";
const END =
  "(?: (?:here|below|above|as before|as above|from (?:here|before)(?: on)?|for brevity))*";

/** Whole sentences that say so without any ellipsis. */
const SAYS_KEPT = new RegExp(
  `^(?:${[
    String.raw`${START}(?:${REST}|other|${PART})\b(?: \S+){0,7} \(?(?:${KEPT})`,
    String.raw`(?:\S+ ){0,6}(?:omitted|truncated|removed|skipped) for brevity`,
    String.raw`no (?:\S+ )?changes(?: needed)? (?:below|above|to the rest|after this|beyond this)(?: \S+){0,4}`,
    "(?:the )?same as (?:before|above|the original)|unchanged",
  ].join("|")})${END}$`,
  "i",
);
const NAMES_REST = new RegExp(
  String.raw`^${START}(?!rest (?!of))(?:${REST})(?: of)?(?: \S+){0,3} (?:${PART})(?: (?:goes|go|follows?|remains?|stays?))?${END}$`,
  "i",
);
/** Beside an ellipsis, one word is enough. */
const HINT = String.raw`\b(?:${REST}|${KEPT}|other|more|keep|etc|so on|snip)\b|其余|其他|省略|不变`;
const HAS_HINT = new RegExp(HINT, "i");
const STARTS_WITH_HINT = new RegExp(`^${START}(?:${HINT})`, "i");

/** Every placeholder has one of these, which spares most lines a closer look. */
const CLUE = new RegExp(`${ELLIPSIS}|${REST}|${KEPT}|brevity|changes`, "i");
const LONGEST_CHARS = 200;

/**
 * ```ts
 * isPlaceholder("// ... rest of the file unchanged ...", { isProse: false }); // true
 * ```
 * Whether a trimmed line stands for content that its writer left out. In prose, such as Markdown,
 * `#` and `*` start no comment.
 */
export function isPlaceholder(line: string, { isProse }: { isProse: boolean }): boolean {
  if (line.length > LONGEST_CHARS || !CLUE.test(line)) return false;
  const plain = line.replace(/\s+/g, " ");
  if (isProse && /^(?:#+|[*-]) \w/.test(plain)) return false;
  const comment = COMMENT.exec(plain)?.[1];
  const [, before, words = "", after] = WRAPPED.exec(comment ?? plain) ?? [];
  const isComment = comment !== undefined;
  const isBracketed = /^[*_]*[[(<].*[\])>][*_]*$/.test(plain);

  // On its own, `...` is Python's empty body and the end of a YAML document.
  if (words === "") return isComment && (before ?? after) !== undefined;
  // Outside a comment it could be code, such as `[...rest]` or `original = unchanged`.
  const isLoneWord = !words.includes(" ") && !(before ? after : isBracketed);
  if (!isComment && (isLoneWord || /[={}]|\w[(.]\w/.test(words))) return false;
  if (SAYS_KEPT.test(words)) return true;
  if (before && HAS_HINT.test(words)) return true;
  if (before && after) return isComment && !/^(?:and|but|then|or|so)\b/i.test(words);
  if (!isComment && !isBracketed) return after !== undefined && NAMES_REST.test(words);
  return NAMES_REST.test(words) || (after !== undefined && STARTS_WITH_HINT.test(words));
}

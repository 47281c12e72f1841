import { type AST, visitRegExpAST } from "@eslint-community/regexpp";
import { invalidPattern } from "./invalid-pattern.ts";
import { needlesOf } from "./needles.ts";
import { parsePattern } from "./parse-pattern.ts";
import { prefilterSources } from "./prefilters.ts";
import { isAtom, requiredRuns } from "./required-runs.ts";
import { foldBeforeNegating, widenToUnicode } from "./rewrite-classes.ts";
import { escapeText, translatePattern } from "./translate-pattern.ts";
import { type TrigramQuery, trigramQuery } from "./trigram-query.ts";

const LEADING_FLAGS = /^\(\?(?=[-imsu]{1,9}\))([imsu]*)(?:-([is]+))?\)/;
/** Choosing prefilters compiles a regex for each class in the pattern. */
const MAX_PREFILTERED_CHARS = 2000;
/** V8 takes milliseconds to compile each, and not even ending its thread interrupts that. */
const MAX_UNICODE_CLASSES = 1000;

export interface PatternOptions {
  readonly pattern: string;
  readonly literal: boolean;
  readonly caseSensitive: boolean;
  readonly wholeWord: boolean;
  readonly multiline: boolean;
}

/** Regex sources, so that a worker needs no parser. */
export interface Sources {
  readonly whole: string;
  /** `whole` without leading repeats such as `.*`. It finds the same lines, faster. */
  readonly core: string;
  readonly prefilters: readonly string[];
}

export interface CompiledPattern {
  readonly flags: string;
  /** For text that is all ASCII. */
  readonly ascii: Sources;
  readonly unicode: Sources;
  readonly multiline: boolean;
  /** The pattern asks for a CR. To any other, CRLF reads as LF. */
  readonly seesCarriageReturns: boolean;
  /** The name of each capturing group, in order. */
  readonly groups: readonly (string | null)[];
  readonly needles: readonly string[];
  readonly trigrams: TrigramQuery;
}

export function compilePattern(options: PatternOptions): CompiledPattern {
  const { pattern, literal, multiline, wholeWord } = options;
  const [flagGroup = "", on = "", off = ""] = (!literal && LEADING_FLAGS.exec(pattern)) || [];
  const ignoreCase = on.includes("i") || !(off.includes("i") || options.caseSensitive);
  const mode = { multiline, dotMatchesNewline: on.includes("s") };
  const translated = literal
    ? escapeText(pattern)
    : translatePattern(pattern.slice(flagGroup.length), mode);

  const written = parsePattern(translated);
  const { needsLineFeed, seesCarriageReturns } = lineEndsIn(written);
  if (needsLineFeed && !multiline) {
    throw invalidPattern(
      "it holds a line break, but lines are searched one by one",
      "Set `multiline`.",
    );
  }

  const escapes = translated.match(/\\./gs) ?? [];
  if (escapes.filter((each) => /[wbp]/i.test(each)).length > MAX_UNICODE_CLASSES) {
    throw invalidPattern(
      `it has more than ${MAX_UNICODE_CLASSES} of \\w, \\b and \\p`,
      "Set `wholeWord` in place of a \\b at each word, or search in several calls.",
    );
  }

  const source = ignoreCase ? foldBeforeNegating(translated) : translated;
  const tree = source === translated ? written : parsePattern(source);
  const required = requiredRuns(tree.alternatives);
  const whole = wholeWord ? `(?<!\\w)(?:${source})(?!\\w)` : source;
  const core = wholeWord ? whole : tree.alternatives.map(withoutLeadingRepeats).join("|");
  const prefilters = source.length <= MAX_PREFILTERED_CHARS ? prefilterSources(required) : [];
  return {
    flags: ignoreCase ? "iu" : "u",
    ascii: { whole, core, prefilters },
    unicode: {
      whole: widenToUnicode(whole),
      core: widenToUnicode(core),
      prefilters: prefilters.map(widenToUnicode),
    },
    multiline,
    seesCarriageReturns,
    groups: groupsIn(written),
    needles: needlesOf(required),
    trigrams: trigramQuery(required),
  };
}

function groupsIn(tree: AST.Pattern): (string | null)[] {
  const names: (string | null)[] = [];
  visitRegExpAST(tree, { onCapturingGroupEnter: ({ name }) => void names.push(name) });
  return names;
}

function lineEndsIn(tree: AST.Pattern): { needsLineFeed: boolean; seesCarriageReturns: boolean } {
  const found = { needsLineFeed: false, seesCarriageReturns: false };
  visitRegExpAST(tree, {
    onCharacterEnter({ value, parent }) {
      const inClass = parent.type.startsWith("CharacterClass");
      if (value === 0x0a && !inClass) found.needsLineFeed = true;
      if (value !== 0x0d || parent.type === "CharacterClassRange") return;
      // `\r?` and `[^\r]` do as well without it.
      const optional = parent.type === "Quantifier" && parent.min === 0;
      const excluded = parent.type === "CharacterClass" && parent.negate;
      if (!optional && !excluded) found.seesCarriageReturns = true;
    },
  });
  return found;
}

/**
 * A backtracking engine needs quadratic time to fail on `.*foo`, which matches where `foo` does.
 */
function withoutLeadingRepeats({ elements }: AST.Alternative): string {
  const start = elements.findIndex((element) => !isRepeatedAtom(element) || element.min > 0);
  return elements
    .slice(start === -1 ? elements.length : start)
    .map((element, index) =>
      index === 0 && isRepeatedAtom(element)
        ? `${element.element.raw}{${element.min}}`
        : element.raw,
    )
    .join("");
}

function isRepeatedAtom(element: AST.Element): element is AST.Quantifier {
  return element.type === "Quantifier" && isAtom(element.element);
}

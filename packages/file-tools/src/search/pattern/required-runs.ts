import type { AST } from "@eslint-community/regexpp";

/**
 * Spelling out more alternatives, repetitions or characters than this narrows a search no further.
 */
const MAX_VARIANTS = 16;
const MAX_REPEATS = 16;
const MAX_RUN_LENGTH = 128;

/** A piece of a pattern that matches exactly one character. */
export type Atom = AST.Character | AST.CharacterSet | AST.CharacterClass;

/** Atoms that match next to each other. */
export type AtomRun = readonly Atom[];

/** Runs of which at least one must occur. */
export type Choice = readonly AtomRun[];

/**
 * What every match contains: one run from each choice. `(get|set)_\w+\(` gives `get_\w` or
 * `set_\w`, and `\w\(`. Text that lacks one of them need not be searched.
 */
export function requiredRuns(alternatives: readonly AST.Alternative[]): Choice[] {
  const [only, ...others] = alternatives.map(({ elements }) => requiredInSequence(elements));
  if (!only || others.length === 0) return only ?? [];
  // Whichever alternative matches, its longest requirement is met.
  const best = [only, ...others].map((choices) => choices.toSorted(byStrength)[0]);
  return best.every((choice) => choice !== undefined) ? [best.flat()] : [];
}

/**
 * The stretches of plain text in a run, cut also at each line break and each `unusable` character.
 */
export function literalsIn(run: AtomRun, unusable: RegExp): string[] {
  return run
    .map((atom) => (atom.type === "Character" ? String.fromCodePoint(atom.value) : "\n"))
    .join("")
    .split(/[\r\n]/)
    .flatMap((literal) => literal.split(unusable));
}

function requiredInSequence(elements: readonly AST.Element[]): Choice[] {
  const choices: Choice[] = [];
  let open: Choice = [[]];
  const restartWith = (next: Choice): void => {
    choices.push(open);
    open = next;
  };
  const extend = (variants: Choice): void => {
    const joined = join(open, variants);
    if (joined) open = joined;
    else restartWith(variants);
  };

  for (const element of elements) {
    const variants = variantsOf(element);
    if (variants) {
      extend(variants);
    } else if (element.type === "Quantifier" && isAtom(element.element)) {
      // `ab+c` holds `ab` and `bc`.
      const least = [Array<Atom>(Math.min(element.min, MAX_REPEATS)).fill(element.element)];
      extend(least);
      restartWith(least);
    } else {
      restartWith([[]]);
      const inner = element.type === "Quantifier" && element.min > 0 ? element.element : element;
      if (isGroup(inner)) choices.push(...requiredRuns(inner.alternatives));
    }
  }
  return [...choices, open].filter((choice) => choice.every((run) => run.length > 0));
}

/** Every run that an element can match, if they are few. */
function variantsOf(element: AST.Element): Choice | undefined {
  if (isAtom(element)) return [[element]];
  if (element.type === "Assertion") return [[]];
  if (isGroup(element)) {
    const each = element.alternatives.map(({ elements }) => variantsOfSequence(elements));
    if (!each.every((variants) => variants !== undefined)) return undefined;
    return each.flat().length <= MAX_VARIANTS ? each.flat() : undefined;
  }
  if (element.type !== "Quantifier" || element.min !== element.max) return undefined;
  if (element.min > MAX_REPEATS || !isAtom(element.element)) return undefined;
  return [Array<Atom>(element.min).fill(element.element)];
}

function variantsOfSequence(elements: readonly AST.Element[]): Choice | undefined {
  return elements.reduce<Choice | undefined>(
    (variants, element) => variants && join(variants, variantsOf(element)),
    [[]],
  );
}

function join(heads: Choice, tails: Choice | undefined): Choice | undefined {
  if (!tails || heads.length * tails.length > MAX_VARIANTS) return undefined;
  if (heads.some((head) => head.length >= MAX_RUN_LENGTH)) return undefined;
  return heads.flatMap((head) => tails.map((tail) => [...head, ...tail]));
}

function byStrength(a: Choice, b: Choice): number {
  return fewestLiterals(b) - fewestLiterals(a);
}

function fewestLiterals(choice: Choice): number {
  return Math.min(...choice.map((run) => run.filter(({ type }) => type === "Character").length));
}

export function isAtom(element: AST.Element): element is Atom {
  return ["Character", "CharacterSet", "CharacterClass"].includes(element.type);
}

function isGroup(element: AST.Element): element is AST.Group | AST.CapturingGroup {
  return element.type === "Group" || element.type === "CapturingGroup";
}

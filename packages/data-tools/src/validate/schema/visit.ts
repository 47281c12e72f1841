import type { PathSegment } from "@toolrail/object-path";
import type { Evaluation } from "./evaluation.ts";
import type { Resource, Schema } from "./schema.ts";

/** Whether a value is valid, or a check that has yet to find out. */
export type Verdict = boolean | Check;
/**
 * Yields each verdict that it needs, and is resumed with that verdict's outcome. So the evaluation
 * holds the stack, and can pause between any two steps.
 */
export type Check = Generator<Verdict, boolean, boolean>;
export type Rule = (visit: Visit) => Verdict;

/** One value of a document, as a schema meets it. */
export class Visit {
  constructor(
    readonly evaluation: Evaluation,
    /** As `parseJson` gives it with `exact`: an object is a Map. */
    readonly value: unknown,
    private readonly parent: Visit | undefined,
    private readonly key: PathSegment,
    /** A failure here need not be one of the document, as in a branch of `anyOf`. */
    private readonly isQuiet: boolean,
    /** The keys or indexes that schemas have applied to, where `unevaluated…` will ask. */
    readonly evaluated: Set<PathSegment> | undefined,
    /** The resources with dynamic anchors that were entered on the way here, outermost first. */
    private readonly scope: readonly Resource[],
  ) {}

  /** Whether further failures are of interest. If not, the first one settles the verdict. */
  get reports(): boolean {
    return !this.isQuiet && this.evaluation.hasRoom;
  }

  apply({ resource, rules }: Schema): Verdict {
    this.evaluation.charge(this.value);
    if (resource.dynamicAnchors.size === 0 || this.scope.includes(resource))
      return this.obey(rules);
    return this.#with(this.isQuiet, this.evaluated, [...this.scope, resource]).obey(rules);
  }

  obey(rules: readonly Rule[]): Verdict {
    let verdict: Verdict = true;
    let at = 0;
    if (!this.evaluation.countStep()) {
      while (verdict === true && at < rules.length) verdict = (rules[at++] as Rule)(this);
    }
    if (at === rules.length) return verdict;
    return this.#later(verdict, rules.slice(at).values(), (rule) => rule(this));
  }

  /** Applies `schema` to a property or an element, which then counts as evaluated. */
  applyTo(key: PathSegment, value: unknown, schema: Schema): Verdict {
    this.evaluated?.add(key);
    return this.member(key, value).apply(schema);
  }

  member(key: PathSegment, value: unknown): Visit {
    return new Visit(this.evaluation, value, this, key, this.isQuiet, undefined, this.scope);
  }

  /** The same place, where nothing is reported or counts as evaluated. */
  quietly(): Visit {
    return this.#with(true, undefined);
  }

  /** Applies a schema that may fail. What it evaluates counts only if it does not. */
  attempt(schema: Schema): Verdict {
    if (!this.evaluated) return this.quietly().apply(schema);
    return this.#with(true, this.evaluated).tracking([(visit) => visit.apply(schema)]);
  }

  /** Applies rules that see only what they have evaluated themselves. */
  *tracking(rules: readonly Rule[]): Check {
    const own = new Set<PathSegment>();
    if (!(yield this.#with(this.isQuiet, own).obey(rules))) return false;
    const { evaluated } = this;
    return !evaluated || (yield this.every(own, (key) => evaluated.add(key).has(key)));
  }

  /** Most values are small and valid, so this becomes a `Check` only when it has to wait. */
  every<Item>(items: Iterable<Item>, judge: (item: Item) => Verdict): Verdict {
    const rest = items[Symbol.iterator]();
    let verdict: Verdict = true;
    while (verdict === true && !this.evaluation.countStep()) {
      const next = rest.next();
      if (next.done) return true;
      verdict = judge(next.value);
    }
    return this.#later(verdict, rest, judge);
  }

  dynamicAnchor(name: string): Schema | undefined {
    return this.scope
      .find(({ dynamicAnchors }) => dynamicAnchors.has(name))
      ?.dynamicAnchors.get(name);
  }

  fail(keyword: string, message: string): false {
    if (!this.reports) return false;
    const segments: PathSegment[] = [];
    for (let visit: Visit = this; visit.parent; visit = visit.parent) segments.push(visit.key);
    this.evaluation.report(segments.reverse(), keyword, message);
    return false;
  }

  *#later<Item>(first: Verdict, rest: Iterator<Item>, judge: (item: Item) => Verdict): Check {
    let isValid = yield first;
    while (isValid || this.reports) {
      const next = rest.next();
      if (next.done) break;
      isValid = (yield judge(next.value)) && isValid;
    }
    return isValid;
  }

  #with(isQuiet: boolean, evaluated: Set<PathSegment> | undefined, scope = this.scope): Visit {
    return new Visit(this.evaluation, this.value, this.parent, this.key, isQuiet, evaluated, scope);
  }
}

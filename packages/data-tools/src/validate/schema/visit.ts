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

  apply(schema: Schema): Verdict {
    const { resource, rules } = schema;
    this.evaluation.charge(this.value);
    if (schema.isLeaf) {
      let isValid = true;
      for (const rule of rules) isValid = rule(this) === true && isValid;
      return isValid;
    }
    const isEntering = resource.dynamicAnchors.size > 0 && !this.scope.includes(resource);
    const visit = isEntering
      ? this.#with(this.isQuiet, this.evaluated, [...this.scope, resource])
      : this;
    return visit.every(rules, (rule) => rule(visit));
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
    const visit = this.#with(this.isQuiet, own);
    if (!(yield visit.every(rules, (rule) => rule(visit)))) return false;
    const { evaluated } = this;
    return !evaluated || (yield this.every(own, (key) => evaluated.add(key).has(key)));
  }

  *every<Item>(items: Iterable<Item>, judge: (item: Item) => Verdict): Check {
    let isValid = true;
    for (const item of items) {
      const verdict = judge(item);
      if ((verdict === true && !this.evaluation.countStep()) || (yield verdict)) continue;
      if (!this.reports) return false;
      isValid = false;
    }
    return isValid;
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

  #with(isQuiet: boolean, evaluated: Set<PathSegment> | undefined, scope = this.scope): Visit {
    return new Visit(this.evaluation, this.value, this.parent, this.key, isQuiet, evaluated, scope);
  }
}

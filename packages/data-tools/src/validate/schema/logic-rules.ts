import type { Schema } from "./schema.ts";
import type { Check, Rule, Verdict, Visit } from "./visit.ts";

/** The rules that apply other schemas to the same value. */
export function logicRules({ settings }: Schema): Rule[] {
  const lists = ["allOf", "anyOf", "oneOf"].map((keyword) => settings.get(keyword));
  const [allOf, anyOf, oneOf] = lists as (Schema[] | undefined)[];
  const singles = ["not", "if", "then", "else"].map((keyword) => settings.get(keyword));
  const [not, condition, ifTrue, ifFalse] = singles as (Schema | undefined)[];

  const rules: Rule[] = [];
  if (allOf) rules.push((visit) => visit.every(allOf, (schema) => visit.apply(schema)));
  if (anyOf) rules.push((visit) => matchesAny(visit, anyOf));
  if (oneOf) rules.push((visit) => matchesOne(visit, oneOf));
  if (not) {
    rules.push(function* (visit): Check {
      return !(yield visit.quietly().apply(not)) || visit.fail("not", "must NOT be valid");
    });
  }
  if (condition) {
    rules.push(function* (visit): Check {
      const branch = (yield visit.attempt(condition)) ? ifTrue : ifFalse;
      return !branch || (yield visit.apply(branch));
    });
  }
  return rules;
}

function* matchesAny(visit: Visit, branches: readonly Schema[]): Check {
  // Every branch that matches adds to what counts as evaluated.
  const matches = yield* countMatches(visit, branches, visit.evaluated ? branches.length : 1);
  return matches > 0 || visit.fail("anyOf", "must match a schema in anyOf");
}

function* matchesOne(visit: Visit, branches: readonly Schema[]): Check {
  const matches = yield* countMatches(visit, branches, 2);
  return matches === 1 || visit.fail("oneOf", "must match exactly one schema in oneOf");
}

/** Counts up to `enough`. Where no branch matches, the failures of each are reported. */
function* countMatches(
  visit: Visit,
  branches: readonly Schema[],
  enough: number,
): Generator<Verdict, number, boolean> {
  let matches = 0;
  for (const branch of branches) {
    if ((yield visit.attempt(branch)) && ++matches === enough) break;
  }
  if (matches === 0 && visit.reports) yield visit.every(branches, (branch) => visit.apply(branch));
  return matches;
}

import { type ExactNumber, rounded } from "@toolrail/codecs/json";
import { Canonical } from "./canonical.ts";
import type { Schema } from "./schema.ts";
import type { Check, Rule, Verdict, Visit } from "./visit.ts";

export function arrayRules({ settings }: Schema): Rule[] {
  const rules: Rule[] = [];
  const prefix = settings.get("prefixItems") as Schema[] | undefined;
  const items = settings.get("items") as Schema | Schema[] | undefined;
  // A list of `items` is the older way to write `prefixItems`.
  if (Array.isArray(items)) {
    rules.push(itemsRule(items, settings.get("additionalItems") as Schema | undefined));
    if (prefix) rules.push(itemsRule(prefix, undefined));
  } else if (prefix || items) rules.push(itemsRule(prefix ?? [], items));

  const contained = settings.get("contains") as Schema | undefined;
  if (contained) {
    const least = rounded((settings.get("minContains") ?? 1) as ExactNumber);
    const most = rounded((settings.get("maxContains") ?? Number.POSITIVE_INFINITY) as ExactNumber);
    rules.push(onArrays((visit, array) => contains(visit, array, contained, least, most)));
  }
  if (settings.get("uniqueItems")) rules.push(onArrays(hasUniqueItems));
  return rules;
}

export function unevaluatedItems({ settings }: Schema): Rule[] {
  const schema = settings.get("unevaluatedItems") as Schema | undefined;
  if (!schema) return [];
  const rule = onArrays((visit, array) =>
    visit.every(
      array.keys(),
      (at) => visit.evaluated?.has(at) || visit.applyTo(at, array[at], schema),
    ),
  );
  return [rule];
}

function onArrays(judge: (visit: Visit, array: readonly unknown[]) => Verdict): Rule {
  return (visit) => !Array.isArray(visit.value) || judge(visit, visit.value);
}

function itemsRule(prefix: readonly Schema[], rest: Schema | undefined): Rule {
  return onArrays((visit, array) =>
    visit.every(array.keys(), (at) => {
      const schema = at < prefix.length ? prefix[at] : rest;
      return !schema || visit.applyTo(at, array[at], schema);
    }),
  );
}

function* contains(
  visit: Visit,
  array: readonly unknown[],
  schema: Schema,
  least: number,
  most: number,
): Check {
  const needsAll = visit.evaluated !== undefined || most < array.length;
  let count = 0;
  for (let at = 0; at < array.length && (needsAll || count < least); at++) {
    if (!(yield visit.quietly().applyTo(at, array[at], schema))) continue;
    visit.evaluated?.add(at);
    count++;
  }
  if (count >= least && count <= most) return true;
  const bound = count < least ? `at least ${least}` : `no more than ${most}`;
  return visit.fail("contains", `must contain ${bound} valid item(s)`);
}

function* hasUniqueItems(visit: Visit, array: readonly unknown[]): Check {
  const canonical = new Canonical(visit.evaluation);
  const seen = new Set<string>();
  for (let at = 0; at < array.length; at++) {
    seen.add(yield* canonical.textOf(array[at]));
    if (seen.size <= at)
      return visit.fail("uniqueItems", `must not have duplicate items, such as [${at}]`);
  }
  return true;
}

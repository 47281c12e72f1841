import type { Pausable } from "@toolrail/codecs/json";
import { compilePattern } from "./compile-pattern.ts";
import { shortened } from "./quote.ts";
import type { Schema } from "./schema.ts";
import type { Check, Rule, Verdict, Visit } from "./visit.ts";

type JsonObject = ReadonlyMap<string, unknown>;
type Patterns = readonly (readonly [RegExp, Schema])[];

export function* objectRules({ settings, pointer }: Schema): Pausable<Rule[]> {
  const rules: Rule[] = [];
  const required = settings.get("required") as string[] | undefined;
  if (required) {
    rules.push(
      onObjects((visit, object) =>
        visit.every(
          required,
          (name) =>
            object.has(name) ||
            visit.fail("required", `must have required property '${shortened(name)}'`),
        ),
      ),
    );
  }

  const named = settings.get("properties") as Map<string, Schema> | undefined;
  const additional = settings.get("additionalProperties") as Schema | undefined;
  const patterns: [RegExp, Schema][] = [];
  for (const [pattern, schema] of (settings.get("patternProperties") ?? []) as Map<
    string,
    Schema
  >) {
    patterns.push([compilePattern(pattern, `${pointer}/patternProperties`), schema]);
    yield;
  }
  if (named || additional || patterns.length > 0)
    rules.push(propertiesRule(named, patterns, additional));

  const names = settings.get("propertyNames") as Schema | undefined;
  if (names)
    rules.push(
      onObjects((visit, object) =>
        visit.every(object.keys(), (key) => isValidName(visit, key, names)),
      ),
    );

  for (const keyword of ["dependencies", "dependentRequired", "dependentSchemas"]) {
    const dependents = settings.get(keyword) as Map<string, Schema | string[]> | undefined;
    if (dependents) rules.push(dependentsRule(keyword, dependents));
  }
  return rules;
}

export function unevaluatedProperties({ settings }: Schema): Rule[] {
  const schema = settings.get("unevaluatedProperties") as Schema | undefined;
  if (!schema) return [];
  const rule = onObjects((visit, object) =>
    visit.every(
      object,
      ([key, value]) => visit.evaluated?.has(key) || visit.applyTo(key, value, schema),
    ),
  );
  return [rule];
}

function onObjects(judge: (visit: Visit, object: JsonObject) => Verdict): Rule {
  return (visit) => !(visit.value instanceof Map) || judge(visit, visit.value);
}

/** A property meets the schema of its name and of each pattern that fits, or else `additional`. */
function propertiesRule(
  named: ReadonlyMap<string, Schema> | undefined,
  patterns: Patterns,
  additional: Schema | undefined,
): Rule {
  function* withPatterns(visit: Visit, key: string, value: unknown): Check {
    const own = named?.get(key);
    const schemas = own ? [own] : [];
    yield visit.every(patterns, ([pattern, schema]) => {
      if (visit.evaluation.matches(pattern, key)) schemas.push(schema);
      return true;
    });
    if (additional && schemas.length === 0) schemas.push(additional);
    return yield visit.every(schemas, (schema) => visit.applyTo(key, value, schema));
  }
  return onObjects((visit, object) =>
    visit.every(object, ([key, value]) => {
      if (patterns.length > 0) return withPatterns(visit, key, value);
      const schema = named?.get(key) ?? additional;
      return !schema || visit.applyTo(key, value, schema);
    }),
  );
}

function* isValidName(visit: Visit, key: string, schema: Schema): Check {
  const { failures } = visit.evaluation;
  const earlier = failures.length;
  if (yield visit.member(key, key).apply(schema)) return true;
  for (const failure of failures.slice(earlier)) failure.message = `its name ${failure.message}`;
  return false;
}

function dependentsRule(keyword: string, dependents: ReadonlyMap<string, Schema | string[]>): Rule {
  return onObjects((visit, object) =>
    visit.every(dependents, ([present, needed]) => {
      if (!object.has(present)) return true;
      if (!Array.isArray(needed)) return visit.apply(needed);
      const reason = `when property ${shortened(present)} is present`;
      return visit.every(
        needed,
        (name) =>
          object.has(name) ||
          visit.fail(keyword, `must have property ${shortened(name)} ${reason}`),
      );
    }),
  );
}

import type { Pausable } from "@toolrail/codecs/json";
import { Canonical, canonicalScalar } from "./canonical.ts";
import { quoted } from "./quote.ts";
import type { Schema } from "./schema.ts";
import type { Check, Rule, Visit } from "./visit.ts";

export function* equalityRules({ settings }: Schema): Pausable<Rule[]> {
  const rules: Rule[] = [];
  if (settings.has("const")) {
    const value = settings.get("const");
    rules.push(yield* oneOfValues([value], "const", `must be ${quoted(value)}`));
  }
  const values = settings.get("enum") as unknown[] | undefined;
  if (values) rules.push(yield* oneOfValues(values, "enum", `must be one of ${quoted(values)}`));
  return rules;
}

function* oneOfValues(
  values: readonly unknown[],
  keyword: string,
  message: string,
): Pausable<Rule> {
  const scalars = new Set<string>();
  const containers: unknown[] = [];
  for (const value of values) {
    const text = canonicalScalar(value);
    if (text === undefined) containers.push(value);
    else scalars.add(text);
    yield;
  }

  function* isAmongContainers(visit: Visit): Check {
    const canonical = new Canonical(visit.evaluation);
    const text = containers.length > 0 && (yield* canonical.textOf(visit.value));
    for (const container of containers)
      if (text === (yield* canonical.textOf(container))) return true;
    return visit.fail(keyword, message);
  }
  return (visit) => {
    const text = canonicalScalar(visit.value);
    if (text === undefined) return isAmongContainers(visit);
    return scalars.has(text) || visit.fail(keyword, message);
  };
}

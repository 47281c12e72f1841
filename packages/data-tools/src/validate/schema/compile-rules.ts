import type { Pausable } from "@toolrail/codecs/json";
import { arrayRules, unevaluatedItems } from "./array-rules.ts";
import { equalityRules } from "./equality-rules.ts";
import { logicRules } from "./logic-rules.ts";
import { objectRules, unevaluatedProperties } from "./object-rules.ts";
import { scalarRules } from "./scalar-rules.ts";
import type { Schema } from "./schema.ts";
import type { Check, Rule, Visit } from "./visit.ts";

interface Reference {
  target: Schema;
  fragment: string;
}

export type References = Record<"$ref" | "$dynamicRef", Reference | undefined>;

/** Under these, a `false` is reported by the keyword's name. */
const FORBIDS_THE_REST = /\/((?:additional|unevaluated)(?:Properties|Items)|items)$/;

/** Turns the settings of one schema into its `rules`. */
export function* compileRules(schema: Schema, { $ref, $dynamicRef }: References): Pausable<void> {
  if (schema.source === false) {
    const keyword = FORBIDS_THE_REST.exec(schema.pointer.slice(-30))?.[1] ?? "false schema";
    schema.rules = [(visit) => visit.fail(keyword, "is not allowed")];
    return;
  }
  const own = [
    ...scalarRules(schema),
    ...(yield* equalityRules(schema)),
    ...arrayRules(schema),
    ...(yield* objectRules(schema)),
    ...logicRules(schema),
  ];
  if ($ref && own.length > 0 && schema.resource.draft === "draft-07") {
    schema.rules = [(visit) => withDisputedRules(visit, $ref.target, schema.pointer, own)];
    return;
  }
  if ($ref) own.push((visit) => visit.apply($ref.target));
  if ($dynamicRef) own.push(dynamicReference($dynamicRef));

  const last = [...unevaluatedItems(schema), ...unevaluatedProperties(schema)];
  const all = [...own, ...last];
  schema.rules = last.length > 0 ? [(visit) => visit.tracking(all)] : all;
}

/** If its target is a `$dynamicAnchor`, the outermost one of that name on the way here wins. */
function dynamicReference({ target, fragment }: Reference): Rule {
  const isDynamic = target.resource.dynamicAnchors.get(fragment) === target;
  return (visit) => visit.apply((isDynamic && visit.dynamicAnchor(fragment)) || target);
}

/** Draft-07 ignores the keywords beside a `$ref`, though their author meant them to count. */
function* withDisputedRules(visit: Visit, target: Schema, pointer: string, rules: Rule[]): Check {
  if (!(yield visit.apply(target))) return false;
  const { evaluation } = visit;
  if (evaluation.ignoresRefSiblings || (yield visit.obey(rules))) return true;
  evaluation.disputed ??= pointer;
  return false;
}

import { type JsonSchema, resolveReference } from "@toolrail/core";

/**
 * OpenAI and Anthropic refuse a union or the like at a schema's root. This lists the arguments of
 * all its parts as those of one object; the toolkit still validates by the real schema.
 */
export function objectRoot(schema: JsonSchema): JsonSchema {
  const { $ref, allOf, anyOf, oneOf, not: _, enum: __, ...own } = schema;
  if (!($ref || allOf || anyOf || oneOf)) return own;

  // Sets, so that a part which refers to itself is visited once.
  const always = new Set([schema]);
  for (const part of always) {
    for (const inner of partsOf(schema, part, ["allOf"])) always.add(inner);
  }
  const all = new Set(always);
  for (const part of all) {
    for (const inner of partsOf(schema, part, ["allOf", "anyOf", "oneOf"])) all.add(inner);
  }

  const forms = new Map<string, Map<string, JsonSchema>>();
  for (const [name, field] of [...all].flatMap((part) => Object.entries(part.properties ?? {}))) {
    forms.set(name, (forms.get(name) ?? new Map()).set(JSON.stringify(field), field));
  }
  const properties = Array.from(forms, ([name, fields]) => {
    const distinct = [...fields.values()];
    return [name, distinct.length === 1 ? distinct[0] : { anyOf: distinct }];
  });
  const choices = anyOf ?? oneOf ?? [];
  const required = [...forms.keys()].filter((name) => {
    const requires = (part: JsonSchema): boolean => part.required?.includes(name) ?? false;
    return [...always].some(requires) || (choices.length > 0 && choices.every(requires));
  });
  return { ...own, type: "object", properties: Object.fromEntries(properties), required };
}

function partsOf(
  root: JsonSchema,
  part: JsonSchema,
  keywords: ("allOf" | "anyOf" | "oneOf")[],
): JsonSchema[] {
  return [
    part.$ref && resolveReference(root, part.$ref),
    ...keywords.flatMap((key) => part[key]),
  ].filter((inner): inner is JsonSchema => typeof inner === "object" && inner !== null);
}

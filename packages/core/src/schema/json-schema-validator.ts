import type { OutputUnit, Schema, Validator } from "@cfworker/json-schema";
import {
  dereference,
  type Issue,
  isRecord,
  type JsonSchema,
  pointerSteps,
  type Validation,
} from "./input-schema.ts";

/** Their errors only announce those that follow. */
const ANNOUNCING =
  /^(\$\w*[rR]ef|allOf|if|dependentSchemas|\w*(?<!min|max)([pP]roperties|(?<!unique)[iI]tems))$/;
const ALTERNATIVES = /^(anyOf|oneOf|contains|propertyNames)$/;
/** The evaluator compares every pair for `uniqueItems`, and cannot pause. */
const MAX_UNIQUE_ITEMS = 2000;

/** Judges arguments by a schema, and fills in the `default` of each one that is left out. */
export function jsonSchemaValidator(schema: JsonSchema): (args: unknown) => Promise<Validation> {
  let validator: Validator | undefined;
  const comparesItems = JSON.stringify(schema).includes('"uniqueItems":true');
  const maxItems = comparesItems ? MAX_UNIQUE_ITEMS : Number.POSITIVE_INFINITY;
  const defaults = Object.entries(dereference(schema, schema).properties ?? {}).flatMap(
    ([name, field]) => (isRecord(field) && "default" in field ? [[name, field.default]] : []),
  );

  return async (args) => {
    // The evaluator marks the schema that it is given.
    validator ??= new (await import("@cfworker/json-schema")).Validator(
      structuredClone(schema) as Schema,
      { shortCircuit: false },
    );
    const issues: Issue[] = [];
    const value = asJson(args, [], { issues, maxItems }) as object;
    if (issues.length > 0) return { issues };
    const { valid, errors } = validator.validate(value);
    if (!valid) return { issues: issuesOf(errors) };
    return { value: { ...structuredClone(Object.fromEntries(defaults)), ...value } };
  };
}

/** A copy without the fields that are `undefined`. What cannot be judged goes to `issues`. */
function asJson(
  value: unknown,
  path: PropertyKey[],
  walk: { issues: Issue[]; maxItems: number },
): unknown {
  const { issues, maxItems } = walk;
  if (Array.isArray(value)) {
    if (value.length > maxItems)
      issues.push({ path, message: `more than ${maxItems} items cannot be checked` });
    return Array.from(value, (item, index) => asJson(item, [...path, index], walk));
  }
  if (isRecord(value) && [Object.prototype, null].includes(Object.getPrototypeOf(value))) {
    const given = Object.entries(value).filter(([, field]) => field !== undefined);
    return Object.fromEntries(
      given.map(([key, field]) => [key, asJson(field, [...path, key], walk)]),
    );
  }
  if (typeof value === "bigint") {
    issues.push({ path, message: "a bigint cannot be checked exactly" });
  } else if (!(value === null || /string|boolean/.test(typeof value) || Number.isFinite(value))) {
    issues.push({ path, message: "it is not a JSON value" });
  }
  return value;
}

/** One issue for each mistake. The evaluator also lists every schema around it. */
function issuesOf(errors: readonly OutputUnit[]): Issue[] {
  const issues: Issue[] = [];
  const places = new Set<string>();
  let choice: string | undefined;
  for (const error of errors) {
    const { keyword, keywordLocation, instanceLocation } = error;
    if (choice !== undefined && (keyword === "false" || keywordLocation.startsWith(choice)))
      continue;
    choice = ALTERNATIVES.test(keyword) ? keywordLocation : undefined;
    // A declared field that failed counts as an additional one too.
    if (ANNOUNCING.test(keyword) || (keyword === "false" && places.has(instanceLocation))) continue;
    for (
      let end = instanceLocation.length;
      end > 0;
      end = instanceLocation.lastIndexOf("/", end - 1)
    ) {
      places.add(instanceLocation.slice(0, end));
    }
    issues.push(issueOf(error));
  }
  return issues.length > 0 ? issues : errors.map((error) => issueOf(error));
}

function issueOf({ keyword, instanceLocation, error }: OutputUnit): Issue {
  const path = pointerSteps(instanceLocation);
  const missing = keyword === "required" ? /"(.*)"/s.exec(error)?.[1] : undefined;
  if (missing !== undefined) return { path: [...path, missing], message: "it is required" };
  if (keyword === "false") return { path, message: "it is not allowed here" };
  if (/^(any|one)Of$/.test(keyword) && !/\([1-9]\d* matches/.test(error)) {
    return { path, message: "it fits none of the forms that the schema allows" };
  }
  const message = error
    .replace(
      /^Instance type "(\w+)" is invalid. Expected (.*)/,
      (_, actual, types) =>
        `expected ${types.replaceAll(",", " or").replaceAll('"', "")}, received ${actual}`,
    )
    .replace(/^Instance does not match (any of )?/, (_, any) =>
      any ? "expected one of " : "expected ",
    )
    .replace(/^Instance/, "it");
  return { path, message: message.replace(/\.(?=,|$)/g, "") };
}

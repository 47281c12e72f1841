import { runPaced } from "@toolrail/codecs/json";
import type { Pacer } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { compileRules, type References } from "./compile-rules.ts";
import type { Resource, Schema } from "./schema.ts";
import { fragmentOf, resolveAddress, SchemaIndex, withoutFragment } from "./schema-index.ts";
import { invalidSchema, openReference, openSchema, parseSchema } from "./schema-source.ts";

const MAX_KEPT_SCHEMAS = 32;
const MAX_KEPT_CHARS = 1024 * 1024;
const RUNS_REGEX = ["pattern", "patternProperties", "format"];

export interface CompiledSchema {
  readonly root: Schema;
  /** It runs regular expressions, which may take exponential time and cannot pause. */
  readonly hasPatterns: boolean;
}

/** By their address and text. Compiling takes far longer than checking a small document. */
const kept = new Map<string, CompiledSchema>();

/** Compiles the schemas that the root can reach. An unused definition may refer to anything. */
export async function compileSchema(
  given: unknown,
  sandbox: Sandbox,
  pacer: Pacer,
): Promise<CompiledSchema> {
  const source = await openSchema(given, sandbox, pacer);
  const key = `${source.url} ${source.json}`;
  const known = kept.get(key);
  if (known) return known;

  const index = new SchemaIndex();
  const root = await runPaced(
    index.add(await parseSchema(source, pacer), source.url, undefined, ""),
    pacer,
  );
  const reached = new Set([root]);
  const entered = new Set<Resource>();
  let hasPatterns = false;
  let hasOtherFiles = false;

  async function follow(schema: Schema, keyword: string): Promise<References["$ref"]> {
    const written = schema.settings.get(keyword) as string | undefined;
    if (written === undefined) return undefined;
    const address = resolveAddress(written, schema, keyword);
    const url = withoutFragment(address);
    if (!index.has(url)) {
      hasOtherFiles = true;
      const other = await openReference(url, { url: source.url, id: root.resource.url }, sandbox);
      const name = written.split("#", 1).join();
      await runPaced(
        index.add(await parseSchema(other, pacer), url, schema.resource.draft, name),
        pacer,
      );
    }
    const target = await runPaced(index.find(address, schema.resource), pacer);
    if (!target) throw deadReference(written, schema);
    reached.add(target);
    return { target, fragment: fragmentOf(address) };
  }

  for (const schema of reached) {
    const { resource, applied, settings } = schema;
    // A $dynamicRef may lead to these from anywhere.
    const dynamic = entered.has(resource) ? [] : resource.dynamicAnchors.values();
    entered.add(resource);
    for (const other of [...applied, ...dynamic]) {
      reached.add(other);
      if (pacer.due) await pacer.pause();
    }
    const references = {
      $ref: await follow(schema, "$ref"),
      $dynamicRef: await follow(schema, "$dynamicRef"),
    };
    await runPaced(compileRules(schema, references), pacer);
    hasPatterns ||= RUNS_REGEX.some((keyword) => settings.has(keyword));
  }

  const compiled = { root, hasPatterns };
  // Other files may change, and another sandbox may not allow them.
  if (!hasOtherFiles && key.length <= MAX_KEPT_CHARS) kept.set(key, compiled);
  if (kept.size > MAX_KEPT_SCHEMAS) kept.delete(kept.keys().next().value as string);
  return compiled;
}

function deadReference(written: string, { pointer }: Schema): Error {
  return invalidSchema(
    `the reference ${written} at ${pointer} names no schema, or more than one`,
    "Correct the reference, or the $id or $anchor that it should name.",
  );
}

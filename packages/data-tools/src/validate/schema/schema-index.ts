import { unescape as percentDecode } from "node:querystring";
import type { Pausable } from "@toolrail/codecs/json";
import { isSchemaSource, shapeOf } from "./keyword-shapes.ts";
import { type Draft, Resource, Schema } from "./schema.ts";
import { invalidSchema, invalidSetting } from "./schema-source.ts";

const DRAFTS: readonly (readonly [RegExp, Draft])[] = [
  [/^https?:\/\/json-schema\.org\/draft-0[67]\/schema#?$/, "draft-07"],
  [/^https?:\/\/json-schema\.org\/draft\/2020-12\/schema#?$/, "2020-12"],
  // The address of "the latest draft", which generators such as GenSON write.
  [/^https?:\/\/json-schema\.org\/schema#?$/, undefined],
];
const DEFINITIONS = ["$defs", "definitions"];

/** Reads the documents that make up one schema, and finds what their references name. */
export class SchemaIndex {
  /** By the address of its resource. Null where two schemas claim one. */
  readonly #roots = new Map<string, Schema | null>();
  readonly #rootOf = new Map<Resource, Schema>();

  has(url: string): boolean {
    return this.#roots.has(url);
  }

  /** `document` is parsed with `exact`. It takes `draft` unless it names its own. */
  *add(document: unknown, url: string, draft: Draft, name: string): Pausable<Schema> {
    if (!isSchemaSource(document)) {
      throw invalidSchema(
        `${name || "it"} is neither an object nor a boolean`,
        "Give the schema first, then the data.",
      );
    }
    const resource = new Resource(url, draftOf(document, draft));
    const root = new Schema(document, resource, `${name}#`);
    this.#roots.set(url, root);
    this.#rootOf.set(resource, root);
    yield* this.#read(root);
    return root;
  }

  /** The schema at `target`, whose document must have been added. */
  *find(target: URL, from: Resource): Pausable<Schema | undefined> {
    const url = withoutFragment(target);
    const root = url === from.url ? this.#rootOf.get(from) : this.#roots.get(url);
    const fragment = fragmentOf(target);
    if (!root) return undefined;
    if (fragment === "") return root;
    if (!fragment.startsWith("/")) return root.resource.anchors.get(fragment) ?? undefined;

    let [owner, parent, found]: [Schema, unknown, unknown] = [root, undefined, root];
    let key = "";
    for (const token of fragment.split("/").slice(1)) {
      key = token.replaceAll("~1", "/").replaceAll("~0", "~");
      if (found instanceof Schema) {
        if (key === "const" || key === "enum") return undefined;
        owner = found;
      }
      parent = found instanceof Schema ? found.source : found;
      if (parent instanceof Map) found = parent.get(key);
      else if (Array.isArray(parent) && /^\d+$/.test(key)) found = parent[Number(key)];
      else return undefined;
    }
    if (!isSchemaSource(found)) return found instanceof Schema ? found : undefined;

    // It stands under an unknown keyword, as in OpenAPI's `components`, so it is read only now.
    const schema = new Schema(found, owner.resource, root.pointer + fragment);
    replace(parent as Container, key, schema);
    yield* this.#read(schema);
    return schema;
  }

  /** Checks the keywords of `top` and of all schemas in it, and puts each `Schema` in its place. */
  *#read(top: Schema): Pausable<void> {
    const queue = [top];

    function adopt(member: unknown, parent: Schema, keyword: string, pointer: string): Schema {
      if (!(member instanceof Schema)) {
        if (!isSchemaSource(member)) throw invalidSetting(pointer, "a schema");
        queue.push(new Schema(member, parent.resource, pointer));
      }
      const inner = member instanceof Schema ? member : (queue.at(-1) as Schema);
      if (!DEFINITIONS.includes(keyword)) parent.applied.push(inner);
      return inner;
    }

    for (const schema of queue) {
      const { source, settings } = schema;
      if (typeof source === "boolean") continue;
      this.#identify(schema, source);
      for (const [keyword, setting] of source) {
        yield;
        const shape = shapeOf(keyword, schema.resource.draft);
        if (!shape) continue;
        const pointer = `${schema.pointer}/${keyword}`;
        if (!shape.fits(setting, schema.resource.draft))
          throw invalidSetting(pointer, shape.wanted);

        if (shape.holds === "named schemas" || (shape.holds && Array.isArray(setting))) {
          const group = setting as Container;
          for (const [key, member] of group.entries()) {
            if (keyword === "dependencies" && Array.isArray(member)) continue;
            replace(group, key, adopt(member, schema, keyword, `${pointer}/${key}`));
            yield;
          }
        } else if (shape.holds) source.set(keyword, adopt(setting, schema, keyword, pointer));
        settings.set(keyword, source.get(keyword));
      }
    }
  }

  /** Registers the names that `schema` gives itself. */
  #identify(schema: Schema, source: Map<string, unknown>): void {
    const { resource: outer } = schema;
    const id = source.get("$id");
    // In draft-07, what stands beside a $ref does not count. A document keeps its address anyway.
    const isMuted =
      outer.draft === "draft-07" && source.has("$ref") && this.#rootOf.get(outer) !== schema;
    if (typeof id === "string" && !isMuted) {
      const address = resolveAddress(id, schema, "$id");
      const url = withoutFragment(address);
      if (url !== outer.url) {
        schema.resource = new Resource(url, draftOf(source, outer.draft));
        this.#rootOf.set(schema.resource, schema);
        claim(this.#roots, url, schema);
      }
      if (address.hash) claim(schema.resource.anchors, fragmentOf(address), schema);
    }
    const { anchors, dynamicAnchors, draft } = schema.resource;
    const [anchor, dynamicAnchor] = [source.get("$anchor"), source.get("$dynamicAnchor")];
    if (typeof anchor === "string") claim(anchors, anchor, schema);
    if (typeof dynamicAnchor === "string" && draft !== "draft-07") {
      claim(anchors, dynamicAnchor, schema);
      dynamicAnchors.set(dynamicAnchor, schema);
    }
  }
}

type Container = Map<string, unknown> | unknown[];

/** What the address in a keyword of `schema` stands for. */
export function resolveAddress(address: string, schema: Schema, keyword: string): URL {
  try {
    return new URL(address, schema.resource.url);
  } catch {
    throw invalidSetting(
      `${schema.pointer}/${keyword}`,
      `an address that can follow ${schema.resource.url}`,
    );
  }
}

export function withoutFragment({ href }: URL): string {
  return href.split("#", 1).join();
}

export function fragmentOf({ hash }: URL): string {
  return percentDecode(hash.slice(1));
}

function draftOf(source: Map<string, unknown> | boolean, inherited: Draft): Draft {
  const named = typeof source === "boolean" ? undefined : source.get("$schema");
  if (named === undefined) return inherited;
  const known = DRAFTS.find(([address]) => typeof named === "string" && address.test(named));
  if (known) return known[1];
  throw invalidSchema(
    `its $schema is ${typeof named === "string" ? JSON.stringify(named) : "no string"}`,
    "Use http://json-schema.org/draft-07/schema# or https://json-schema.org/draft/2020-12/schema.",
  );
}

function claim(names: Map<string, Schema | null>, name: string, schema: Schema): void {
  names.set(name, names.has(name) && names.get(name) !== schema ? null : schema);
}

function replace(container: Container, key: string | number, schema: Schema): void {
  if (Array.isArray(container)) container[Number(key)] = schema;
  else container.set(String(key), schema);
}

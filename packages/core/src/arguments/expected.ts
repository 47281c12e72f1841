import { type JsonSchema, resolveReference } from "../schema/input-schema.ts";
import { inputJsonSchema } from "../tool/input-json-schema.ts";
import type { AnyTool } from "../tool/tool.ts";

type Subschema = JsonSchema | boolean | undefined;

const roots = new WeakMap<object, Expected>();

/**
 * What may stand at one place of a tool's arguments. It goes by the JSON Schema, since that is
 * what the model was shown, and all that is known of a tool from another framework.
 */
export class Expected {
  readonly #root: JsonSchema;
  /** The alternatives, with unions and references resolved. One without a type takes anything. */
  readonly #branches: JsonSchema[] = [];

  private constructor(root: JsonSchema, schemas: readonly Subschema[]) {
    this.#root = root;
    const found = new Set(schemas);
    for (const schema of found) {
      if (schema === false) continue;
      const branch = typeof schema === "object" ? schema : {};
      const { $ref, anyOf, oneOf, allOf } = branch;
      const inner = $ref ? [resolveReference(root, $ref) as Subschema] : (anyOf ?? oneOf ?? allOf);
      if (!inner || branch.type) this.#branches.push(branch);
      else for (const each of inner) found.add(each);
    }
  }

  static argumentsOf(tool: AnyTool): Expected {
    let expected = roots.get(tool.input);
    if (!expected) {
      const root = inputJsonSchema(tool);
      expected = new Expected(root, [root]);
      roots.set(tool.input, expected);
    }
    return expected;
  }

  /** The strings that an enum lists. */
  get words(): string[] {
    return this.#branches.flatMap(listedIn).filter((word) => typeof word === "string");
  }

  get default(): unknown {
    return this.#branches[0]?.default;
  }

  /** Judges the type and the listed values; the validator judges the rest. */
  takes(value: unknown): boolean {
    return this.#branches.some((branch) => hasType(branch, value) && isListed(branch, value));
  }

  /** Only the branches that `record` can be, by the fields that tell a union's members apart. */
  narrowedTo(record: Record<string, unknown>): Expected {
    if (this.#branches.length === 1) return this;
    const fits = (branch: JsonSchema): boolean =>
      hasType(branch, record) &&
      Object.entries(branch.properties ?? {}).every(
        ([name, field]) =>
          typeof field === "boolean" || !("const" in field) || field.const === record[name],
      );
    return new Expected(this.#root, this.#branches.filter(fits));
  }

  declares(name: string): boolean {
    return this.#branches.some(({ properties = {} }) => Object.hasOwn(properties, name));
  }

  requires(name: string): boolean {
    return this.#branches.some(({ required }) => required?.includes(name));
  }

  field(name: string): Expected {
    const schemas = this.#branches.map(({ properties = {}, additionalProperties }) => {
      if (Object.hasOwn(properties, name)) return properties[name];
      return additionalProperties ?? !this.declares(name);
    });
    return new Expected(this.#root, schemas);
  }

  item(index: number): Expected {
    const schemas = this.#branches
      .filter((branch) => hasType(branch, []))
      .map(({ prefixItems, items }) =>
        Array.isArray(items) ? items[index] : (prefixItems?.[index] ?? items),
      );
    return new Expected(this.#root, schemas);
  }
}

function hasType({ type }: JsonSchema, value: unknown): boolean {
  if (type === undefined) return true;
  const actual = value === null ? "null" : Array.isArray(value) ? "array" : typeof value;
  const matches = (name: string): boolean =>
    name === actual || (name === "integer" && Number.isInteger(value));
  return Array.isArray(type) ? type.some(matches) : matches(type);
}

function listedIn(branch: JsonSchema): unknown[] {
  return branch.enum ?? ("const" in branch ? [branch.const] : []);
}

function isListed(branch: JsonSchema, value: unknown): boolean {
  const listed = listedIn(branch);
  return listed.length === 0 || listed.includes(value);
}

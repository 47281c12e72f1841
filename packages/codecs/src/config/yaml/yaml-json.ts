import { ToolError } from "@toolrail/core";
import type { Alias, Pair, ParsedNode, Scalar, YAMLMap } from "yaml";
import { MAX_DEPTH } from "../../json/json-errors.ts";
import { decimalJson, invalidConfig } from "../syntax/config-file.ts";

/** A few lines of aliases to aliases can stand for gigabytes. */
const MAX_ALIAS_CHARS = 10_000_000;

export type Yaml = typeof import("yaml");
export type YamlPair = Pair<ParsedNode, ParsedNode | null>;

interface Converted {
  readonly json: string;
  /** For `<<`: the members of a mapping, or of each mapping in a list. */
  readonly members?: ReadonlyMap<string, string> | undefined;
  readonly items?: readonly Converted[];
}

/** Turns the nodes of a file into JSON, in the order in which they stand there. */
export class YamlJson {
  /** One of the application's own tags, such as `!Ref`, if there are any. */
  customTag: string | undefined;
  readonly #anchors = new Map<string, Converted | undefined>();
  #aliasChars = 0;

  /** Without `expands`, an alias is only its name, and `<<` is a key like any other. */
  constructor(
    private readonly yaml: Yaml,
    private readonly text: string,
    private readonly expands: boolean,
  ) {}

  document(root: ParsedNode | null): string {
    this.#anchors.clear();
    return this.#node(root, 0).json;
  }

  /** A key that is no string, such as `200` or `1.10`, is named as it is written. */
  keyOf({ key }: YamlPair): string {
    if (this.yaml.isScalar(key)) return typeof key.value === "string" ? key.value : key.source;
    return this.text.slice(key.range[0], key.range[1]);
  }

  #node(node: ParsedNode | null, depth: number): Converted {
    const { yaml } = this;
    if (node === null) return { json: "null" };
    if (yaml.isAlias(node)) return this.#alias(node);
    if (depth > MAX_DEPTH) throw this.#invalid(node, `it nests more than ${MAX_DEPTH} levels deep`);
    if (node.anchor) this.#anchors.set(node.anchor, undefined);
    if (node.tag && /^!./.test(node.tag)) this.customTag ??= node.tag;

    let converted: Converted;
    if (yaml.isScalar(node)) converted = { json: scalarJson(node) };
    else if (yaml.isMap(node)) converted = this.#mapping(node, depth);
    else {
      const items = node.items.map((item) => this.#node(item, depth + 1));
      converted = { json: `[${items.map(({ json }) => json).join()}]`, items };
    }
    if (node.anchor && !this.#anchors.get(node.anchor)) this.#anchors.set(node.anchor, converted);
    return converted;
  }

  #mapping({ items }: YAMLMap.Parsed, depth: number): Converted {
    const members = new Map<string, string>();
    const ownKeys = new Set<string>();
    for (const pair of items) {
      const keyJson = this.#node(pair.key, depth + 1).json;
      const value = this.#node(pair.value, depth + 1);
      if (
        this.expands &&
        this.yaml.isScalar(pair.key) &&
        pair.key.type === "PLAIN" &&
        pair.key.value === "<<"
      ) {
        for (const source of value.items ?? [value]) {
          if (!source.members)
            throw this.#invalid(pair.key, "<< takes a mapping, or a list of them");
          for (const [key, json] of source.members) if (!members.has(key)) members.set(key, json);
        }
        continue;
      }
      const key = this.yaml.isAlias(pair.key)
        ? keyJson.replace(/^".*"$/, (json) => JSON.parse(json))
        : this.keyOf(pair);
      if (ownKeys.has(key) && key !== "<<")
        throw this.#invalid(pair.key, `the key ${JSON.stringify(key)} is there twice`);
      ownKeys.add(key);
      members.set(key, value.json);
    }
    const pairs = Array.from(members, ([key, json]) => `${JSON.stringify(key)}:${json}`);
    return { json: `{${pairs.join()}}`, members };
  }

  #alias(alias: Alias.Parsed): Converted {
    const { source } = alias;
    const target = this.#anchors.get(source);
    if (!target) {
      const problem = this.#anchors.has(source)
        ? "stands inside its own anchor"
        : "has no anchor before it";
      throw this.#invalid(alias, `the alias *${source} ${problem}`);
    }
    if (!this.expands) return { json: JSON.stringify(`*${source}`) };
    this.#aliasChars += target.json.length;
    if (this.#aliasChars <= MAX_ALIAS_CHARS) return target;
    throw new ToolError({
      code: "LIMIT_EXCEEDED",
      message: `The aliases of this YAML expand to over ${MAX_ALIAS_CHARS} characters.`,
      suggestion: "Look for aliases to values that consist of aliases.",
    });
  }

  #invalid({ range }: ParsedNode, problem: string): ToolError {
    return invalidConfig("YAML", this.text, range[0], problem);
  }
}

function scalarJson({ value, source, tag }: Scalar.Parsed): string {
  // The library takes `!!float 1` for text, as it has no point.
  const isWholeFloat = tag === "tag:yaml.org,2002:float" && /^[-+]?\d+$/.test(source);
  if (typeof value === "number" || isWholeFloat) return decimalJson(source);
  return typeof value === "bigint" ? String(value) : JSON.stringify(value);
}

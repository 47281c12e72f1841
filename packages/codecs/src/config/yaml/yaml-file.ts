import { importOptional, ToolError } from "@toolrail/core";
import type { Document, ParsedNode } from "yaml";
import { type ConfigFile, invalidConfig, type Place } from "../syntax/config-file.ts";
import type { Splice } from "../syntax/splices.ts";
import { type Collection, YamlEditor } from "./yaml-editor.ts";
import { type Yaml, YamlJson } from "./yaml-json.ts";

export async function parseYaml(text: string, isForEdit: boolean): Promise<ConfigFile> {
  const yaml = await importOptional("yaml", () =>
    import("yaml").catch((error) => Promise.reject(error)),
  );
  const documents = yaml.parseAllDocuments(text, {
    // Also where the file asks for 1.1, in which NO is false.
    schema: "core",
    merge: false,
    resolveKnownTags: false,
    intAsBigInt: true,
    // The library's check takes quadratic time.
    uniqueKeys: false,
    prettyErrors: false,
    keepSourceTokens: isForEdit,
  });
  const [error] =
    "empty" in documents ? documents.errors : documents.flatMap(({ errors }) => errors);
  // The library catches its own stack overflow.
  if (error?.code === "RESOURCE_EXHAUSTION") throw new RangeError(error.message);
  if (error) throw invalidConfig("YAML", text, error.pos[0], error.message);
  return new YamlFile(yaml, text, documents as Document.Parsed[]);
}

class YamlFile implements ConfigFile {
  notice: string | undefined;
  /** Documents with nothing in them, such as after a last `---`, are left out. */
  readonly #roots: readonly ParsedNode[];

  constructor(
    private readonly yaml: Yaml,
    private readonly text: string,
    documents: readonly Document.Parsed[],
  ) {
    this.#roots = documents.flatMap(({ contents }) =>
      contents && (contents.range[1] > contents.range[0] || contents.tag) ? [contents] : [],
    );
  }

  toJson(): string {
    return this.#json(true);
  }

  toWrittenJson(): string {
    return this.#json(false);
  }

  set(place: Place, value: unknown, plainly: boolean): Splice[] {
    const root = this.#roots[place.document];
    const editor = new YamlEditor(this.yaml, this.text, root, plainly);
    if (place.path.length === 0) return editor.replaceRoot(value);
    const { parent, index } = this.#find(place);
    const key = place.path.at(-1) as string | number;
    if (index < 0) return editor.add(parent, key, value);
    const old = this.#child(parent, index);
    if (this.yaml.isAlias(old)) throw throughAlias(key, old.source);
    this.#refuseLostAnchors(root, old, old);
    return editor.replace(parent, index, value);
  }

  delete(place: Place): Splice[] {
    const { parent, index, holder } = this.#find(place);
    if (index < 0) throw throughAlias(place.path.at(-1));
    const root = this.#roots[place.document];
    this.#refuseLostAnchors(root, this.#child(parent, index));
    return new YamlEditor(this.yaml, this.text, root, false).remove(parent, index, holder);
  }

  /** An alias whose anchor goes with `old` would break, or take an earlier anchor of that name. */
  #refuseLostAnchors(
    root: ParsedNode | undefined,
    old: ParsedNode | null | undefined,
    kept?: ParsedNode | null,
  ): void {
    if (!root || !old) return;
    const lost = new Set<string>();
    this.yaml.visit(root, {
      Node: (_, node, ancestors) => {
        const isInside = node === old || ancestors.includes(old);
        if (this.yaml.isAlias(node)) {
          if (!isInside && lost.has(node.source)) throw anchorInUse(node.source);
        } else if (node.anchor) {
          if (isInside && node !== kept) lost.add(node.anchor);
          else lost.delete(node.anchor);
        }
      },
    });
  }

  #json(expands: boolean): string {
    const converter = new YamlJson(this.yaml, this.text, expands);
    let json = "";
    let at = 0;
    for (const root of this.#roots) {
      json += this.text.slice(at, root.range[0]).replace(/[^\n]+/g, "") || " ";
      json += converter.document(root);
      at = root.range[0];
    }
    const tag = converter.customTag;
    this.notice = tag && `YAML tags such as ${tag} are left out: only their values are read.`;
    return json || "null";
  }

  /** `holder` is where `parent` itself stands, unless it is the root. */
  #find({ document, path }: Place): {
    parent: Collection;
    index: number;
    holder?: [Collection, number];
  } {
    let parent = this.#roots[document] as Collection;
    let holder: [Collection, number] | undefined;
    for (const key of path.slice(0, -1)) {
      const index = this.#indexOf(parent, key);
      if (index < 0) throw throughAlias(key);
      const child = this.#child(parent, index);
      if (this.yaml.isAlias(child)) throw throughAlias(key, child.source);
      holder = [parent, index];
      parent = child as Collection;
    }
    return { parent, index: this.#indexOf(parent, path.at(-1)), holder };
  }

  #indexOf(parent: Collection, key: string | number | undefined): number {
    if (this.yaml.isSeq(parent))
      return (key as number) < parent.items.length ? (key as number) : -1;
    const names = new YamlJson(this.yaml, this.text, false);
    return parent.items.findIndex((pair) => names.keyOf(pair) === key);
  }

  #child(parent: Collection, index: number): ParsedNode | null | undefined {
    return this.yaml.isSeq(parent) ? parent.items[index] : parent.items[index]?.value;
  }
}

/** Without `anchor`, the key is one that `<<` brings in. */
function throughAlias(key: string | number | undefined, anchor?: string): ToolError {
  const source =
    anchor === undefined ? "is merged in from an alias by <<" : `is the alias *${anchor}`;
  return new ToolError({
    code: "EDIT_REFUSED",
    message: `${JSON.stringify(key)} ${source}, so its value is written elsewhere, and other places may share it.`,
    suggestion: `To change it for all of them, use the path of the anchor${anchor ? ` &${anchor}` : ""}. For this place alone, ${anchor ? "delete the alias, then " : ""}set the whole of ${JSON.stringify(key)}.`,
  });
}

function anchorInUse(anchor: string): ToolError {
  return new ToolError({
    code: "EDIT_REFUSED",
    message: `The anchor &${anchor} would be lost, and the alias *${anchor} needs it.`,
    suggestion: "Delete its aliases first, or change the values inside it one by one.",
  });
}

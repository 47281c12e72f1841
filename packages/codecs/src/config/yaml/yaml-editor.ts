import type { CST, ParsedNode, YAMLMap, YAMLSeq } from "yaml";
import { isNumber, numberText } from "../../json/exact-numbers.ts";
import {
  appendItem,
  type BracketedList,
  paddedLike,
  removeItem,
} from "../syntax/bracketed-list.ts";
import {
  insertion,
  lineEnd,
  lineRemoval,
  lineStart,
  nextLine,
  removal,
  type Span,
  type Splice,
  startsLine,
  trimBack,
  wordRemoval,
} from "../syntax/splices.ts";
import {
  inlineYaml,
  isBlock,
  memberLines,
  USUAL_STYLE,
  type YamlStyle,
  yamlKey,
  yamlLines,
} from "./write-yaml.ts";
import type { Yaml } from "./yaml-json.ts";

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

/** A pair of a mapping or an item of a list, from its key or `-` to the end of its value. */
interface Entry extends Span {
  /** The end of the `:` or `-`, and of the value's anchor and tag. None, for a key alone. */
  readonly lead: number | undefined;
  readonly tag: Span | undefined;
  readonly value: ParsedNode | null;
}

const LEADS: readonly string[] = ["map-value-ind", "seq-item-ind", "anchor", "tag"];
const STARTS: readonly string[] = ["explicit-key-ind", ...LEADS];

/** Plans the changes to one document's text. */
export class YamlEditor {
  constructor(
    private readonly yaml: Yaml,
    private readonly text: string,
    private readonly root: ParsedNode | undefined,
    private readonly plainly: boolean,
  ) {}

  replaceRoot(value: unknown): Splice[] {
    const { root, text } = this;
    const lines = this.plainly
      ? inlineYaml(value)
      : [...yamlLines(value, this.#style(root))].join("\n");
    if (root) return [{ start: root.range[0], end: this.#endOf(root), text: lines }];
    return [text.trim() === "" ? insertion(0, lines) : insertion(text.length, `${lines}\n`)];
  }

  replace(parent: Collection, index: number, value: unknown): Splice[] {
    const { text } = this;
    const entry = this.#entries(parent)[index] as Entry;
    const { lead, value: old } = entry;
    if (lead === undefined && !this.yaml.isSeq(parent)) {
      return [insertion(entry.end, `: ${inlineYaml(value, "", true)}`)];
    }
    const [first = "", ...rest] = this.#lines(parent, entry, value, old);
    const indent = " ".repeat(this.#columnOf(entry.start));

    // The head is what stands on the key's line, before any comment. The body is the lines below.
    const start = old?.range[0] ?? entry.end;
    let head: Span = { start, end: entry.end };
    if (this.#isBlockScalar(old))
      head = { start, end: start + text.slice(start, start + 3).search(/[^|>+\-\d]|$/) };
    else if (
      start >= entry.end ||
      ((this.#isBlockCollection(old) || first === "") && startsLine(text, start))
    ) {
      head = { start: lead as number, end: lead as number };
    }
    const gap = head.start === lead && first !== "" ? " " : "";
    const bodyStart = lineEnd(text, head.end);
    const { tag } = entry;
    const tagRemoval = tag && !this.#keepsTag(old, value) ? [wordRemoval(text, tag)] : [];
    return [
      ...tagRemoval,
      { start: first === "" ? (lead as number) : head.start, end: head.end, text: gap + first },
      {
        start: bodyStart,
        end: Math.max(bodyStart, lineEnd(text, entry.end)),
        text: rest.map((line) => `\n${line && indent + line}`).join(""),
      },
    ];
  }

  add(parent: Collection, key: string | number, value: unknown): Splice[] {
    const { text } = this;
    const entries = this.#entries(parent);
    const last = entries.at(-1);
    const [first, ...rest] = this.#lines(parent, last, value, last?.value, true);
    let lead = parent.flow ? "" : "-";
    if (this.yaml.isMap(parent)) {
      const lastKey = this.#sourceOf(parent.items.at(-1)?.key);
      const isQuoted = parent.items.every((pair) => /^["']/.test(this.#sourceOf(pair.key)));
      lead = `${yamlKey(String(key), isQuoted ? lastKey : "", parent.flow)}:`;
    }
    const line = [lead, first].filter(Boolean).join(" ");
    if (parent.flow || !last) return appendItem(text, this.#bracketed(parent), line);
    const indent = " ".repeat(this.#columnOf(last.start));
    const lines = [line, ...rest].map((each) => `\n${each && indent + each}`);
    return [insertion(lineEnd(text, last.end), lines.join(""))];
  }

  /** `holder` is where `parent` itself stands. */
  remove(parent: Collection, index: number, holder?: [Collection, number]): Splice[] {
    const { text } = this;
    if (parent.flow) return removeItem(text, this.#bracketed(parent), index);
    const entries = this.#entries(parent);
    const entry = entries[index] as Entry;
    if (entries.length === 1) {
      // With nothing under it, the parent would be null.
      const empty = this.yaml.isSeq(parent) ? "[]" : "{}";
      const lead = holder && this.#entries(holder[0])[holder[1]]?.lead;
      if (lead === undefined || !startsLine(text, entry.start)) return [{ ...entry, text: empty }];
      return [insertion(lead, ` ${empty}`), lineRemoval(text, entry)];
    }
    if (startsLine(text, entry.start)) return [lineRemoval(text, entry)];
    // It shares its line with a "-", which the next entry moves up to, unless a comment is between.
    const next = entries[index + 1] as Entry;
    const isAdjacent = nextLine(text, entry.end) === lineStart(text, next.start);
    return [
      isAdjacent
        ? removal(entry.start, next.start)
        : removal(trimBack(text, entry.start), lineEnd(text, entry.end)),
    ];
  }

  /** A tag such as `!Ref` or `!!int` is about one type of value, and would misname another. */
  #keepsTag(old: ParsedNode | null, value: unknown): boolean {
    if (this.yaml.isSeq(old)) return Array.isArray(value);
    if (this.yaml.isMap(old)) return value instanceof Map;
    const type = /:(int|float|bool|null)$/.exec(old?.tag ?? "")?.[1];
    if (type === undefined) return typeof value === "string";
    if (type === "bool") return typeof value === "boolean";
    return (
      isNumber(value) && (type === "float" || (type === "int" && /^-?\d+$/.test(numberText(value))))
    );
  }

  /** The value's text for the key's line, then its further lines, in the style of `like`. */
  #lines(
    parent: Collection,
    entry: Entry | undefined,
    value: unknown,
    like: ParsedNode | null | undefined,
    isNew = false,
  ): string[] {
    const style = this.#style(like, isNew);
    const isList = this.yaml.isSeq(parent);
    const isSameKind = this.yaml.isSeq(like) === Array.isArray(value);
    const isLikeFlow =
      this.yaml.isCollection(like) && like.flow && like.items.length > 0 && isSameKind;
    if (this.plainly || parent.flow || isLikeFlow) {
      const inline = inlineYaml(value, style.like, parent.flow);
      return [isLikeFlow ? paddedLike(this.#sourceOf(like), inline) : inline];
    }
    if (typeof value === "string" && entry && !isNew && this.#isBlockScalar(entry.value)) {
      const margin = /\n( +)\S/.exec(this.#sourceOf(entry.value ?? undefined))?.[1];
      const textIndent = margin?.slice(this.#columnOf(entry.start));
      return [...memberLines(value, isList, { ...style, textIndent })];
    }
    if (!isList || !isBlock(value)) return [...memberLines(value, isList, style)];
    // Behind an anchor on the line of the "-", a first key would take that anchor for itself.
    const hasAnchor = !isNew && this.text[(entry?.lead ?? 0) - 1] !== "-";
    if (hasAnchor)
      return [...memberLines(value, false, { ...style, indent: "  ", listIndent: "  " })];
    // Some files have several spaces behind each "-". One that is replaced keeps its own.
    const gap = /^ ( +)[^\s#]/.exec(this.text.slice(entry?.lead, entry?.end))?.[1] ?? "";
    return [...memberLines(value, true, style)].map((line, at) =>
      line && (at > 0 || isNew) ? gap + line : line,
    );
  }

  /** The document's first indentation of each kind, and the quotes of `like` or its last value. */
  #style(like: ParsedNode | null | undefined, isNew = false): YamlStyle {
    const { yaml } = this;
    const found: { indent?: string; listIndent?: string } = {};
    yaml.visit(this.root ?? null, {
      Pair: (_, { key, value }) => {
        const [name, child] = [key as ParsedNode, value as ParsedNode | null];
        if (!this.#isBlockCollection(child)) return undefined;
        const width = Math.max(0, this.#columnOf(child.range[0]) - this.#columnOf(name.range[0]));
        found[yaml.isSeq(child) ? "listIndent" : "indent"] ??= " ".repeat(width);
        return found.indent && found.listIndent !== undefined ? yaml.visit.BREAK : undefined;
      },
    });
    const indent = found.indent || found.listIndent || USUAL_STYLE.indent;
    const isText = yaml.isScalar(like) && typeof like.value === "string";
    const source = isText ? this.#sourceOf(like) : "";
    // A new string takes its neighbour's quotes only where those were a matter of taste.
    const isByChoice = isText && /^["']/.test(source) && inlineYaml(like.value) === like.value;
    return {
      indent,
      listIndent: found.listIndent ?? indent,
      like: !isNew || isByChoice ? source : "",
    };
  }

  #entries(parent: Collection): Entry[] {
    const isLead = ({ type }: CST.SourceToken): boolean => LEADS.includes(type);
    const entryOf = (
      item: CST.CollectionItem | undefined,
      first: ParsedNode,
      value: ParsedNode | null,
      leads: CST.SourceToken[] = [],
    ): Entry => {
      const token = leads.findLast(isLead);
      const lead = token && token.offset + token.source.length;
      const start = item?.start.find(({ type }) => STARTS.includes(type))?.offset ?? first.range[0];
      const tag = leads.find(({ type }) => type === "tag");
      const isEmpty = !value || value.range[0] === value.range[1];
      return {
        start,
        end: isEmpty ? (lead ?? this.#endOf(first)) : this.#endOf(value),
        lead,
        tag: tag && { start: tag.offset, end: tag.offset + tag.source.length },
        value,
      };
    };
    if (this.yaml.isMap(parent)) {
      return parent.items.map(({ srcToken, key, value }) =>
        entryOf(srcToken, key, value, srcToken?.sep),
      );
    }
    // Comments and a trailing comma are items of the source too.
    const sources = ((parent.srcToken?.items ?? []) as CST.CollectionItem[]).filter(
      ({ start, key, value }) => key || value || start.some(isLead),
    );
    return parent.items.map((item, index) =>
      entryOf(sources[index], item, item, sources[index]?.start),
    );
  }

  #bracketed(parent: Collection): BracketedList {
    return { start: parent.range[0], end: parent.range[1], items: this.#entries(parent) };
  }

  /** The library's ranges of blocks reach over the comments and empty lines behind them. */
  #endOf(node: ParsedNode): number {
    if (this.#isBlockCollection(node)) return (this.#entries(node).at(-1) as Entry).end;
    const keepsEmptyLines = this.#isBlockScalar(node) && /^[|>]\d?\+/.test(this.#sourceOf(node));
    return keepsEmptyLines
      ? lineEnd(this.text, node.range[1] - 1)
      : trimBack(this.text, node.range[1]);
  }

  #isBlockCollection(node: ParsedNode | null): node is Collection {
    return this.yaml.isCollection(node) && !node.flow;
  }

  #isBlockScalar(node: ParsedNode | null): boolean {
    return this.yaml.isScalar(node) && Boolean(node.type?.startsWith("BLOCK"));
  }

  #sourceOf(node: ParsedNode | undefined): string {
    return node ? this.text.slice(node.range[0], node.range[1]) : "";
  }

  #columnOf(at: number): number {
    return at - lineStart(this.text, at);
  }
}

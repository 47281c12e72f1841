import type { AST } from "toml-eslint-parser";
import {
  appendItem,
  type BracketedList,
  hasItemLines,
  paddedLike,
  removeItem,
} from "../syntax/bracketed-list.ts";
import type { Key } from "../syntax/config-file.ts";
import {
  indentAt,
  insertion,
  lineRemoval,
  lineStart,
  nextLine,
  removal,
  type Span,
  type Splice,
} from "../syntax/splices.ts";
import {
  dottedKey,
  inlineToml,
  isSection,
  multilineString,
  sectionLines,
  tableLines,
} from "./write-toml.ts";

const DATE_OR_TIME = /^(?:\d{4}-\d\d-\d\d|\d\d:\d\d)[\d:.+\-TtZz ]*$/;

type Path = readonly Key[];
type Inline = AST.TOMLArray | AST.TOMLInlineTable;

/** A line `key = value`, with the whole path of its key and that of the header above it. */
interface Assignment {
  readonly node: AST.TOMLKeyValue;
  readonly path: Path;
  readonly table: Path;
}

export function keysOf({ key }: AST.TOMLKeyValue): string[] {
  return key.keys.map((part) => (part.type === "TOMLBare" ? part.name : part.value));
}

/** Plans one change. A table may be spread over dotted keys and headers anywhere in the file. */
export class TomlEditor {
  readonly #headers: readonly AST.TOMLTable[];
  readonly #assignments: readonly Assignment[];

  constructor(
    private readonly text: string,
    root: AST.TOMLTopLevelTable,
    private readonly plainly: boolean,
  ) {
    this.#headers = root.body.filter((node) => node.type === "TOMLTable");
    this.#assignments = root.body.flatMap((node) => {
      const [body, table] =
        node.type === "TOMLTable" ? [node.body, node.resolvedKey] : [[node], []];
      return body.map((each) => ({ node: each, path: [...table, ...keysOf(each)], table }));
    });
  }

  set(path: Path, value: unknown): Splice[] {
    const owner = this.#assignments.find((each) => startsWith(path, each.path));
    if (owner) return this.#inValue(owner.node.value, path, owner.path.length, value);
    const header = this.#headers.find(({ resolvedKey }) => isSame(resolvedKey, path));
    if (value instanceof Map && (header || path.length === 0)) {
      const at = header ? nextLine(this.text, header.key.range[1]) : this.text.length;
      return [...this.#removeAll(path, header), insertion(at, joined(tableLines(value, path)))];
    }
    return [...this.#removeAll(path), this.#add(path, value)];
  }

  delete(path: Path): Splice[] {
    const owner = this.#assignments.find(
      (each) => each.path.length < path.length && startsWith(path, each.path),
    );
    return owner
      ? this.#inValue(owner.node.value, path, owner.path.length, undefined)
      : this.#removeAll(path);
  }

  /** Sets or deletes in a value that is written inline. The first `level` keys lead to `node`. */
  #inValue(node: AST.TOMLContentNode, path: Path, level: number, value: unknown): Splice[] {
    const { text } = this;
    if (level === path.length) return [{ ...spanOf(node), text: this.#format(value, path, node) }];
    const rest = path.slice(level);
    const list = listOf(node as Inline);
    if (node.type === "TOMLArray") {
      const element = node.elements[rest[0] as number];
      if (!element) return appendItem(text, list, this.#format(value, path, node.elements.at(-1)));
      if (rest.length === 1 && value === undefined)
        return removeItem(text, list, rest[0] as number);
      return this.#inValue(element, path, level + 1, value);
    }
    const { body } = node as AST.TOMLInlineTable;
    const owner = body.find((pair) => startsWith(rest, keysOf(pair)));
    if (owner && (value !== undefined || keysOf(owner).length < rest.length)) {
      return this.#inValue(owner.value, path, level + keysOf(owner).length, value);
    }
    const parts = body.filter((pair) => startsWith(keysOf(pair), rest));
    const pair = value === undefined ? undefined : this.#pair(rest, value, path, body.at(-1));
    if (parts.length === 0)
      return appendItem(text, list, body.length > 0 ? (pair as string) : ` ${pair} `);
    if (parts.length === 1 && !pair)
      return removeItem(text, list, body.indexOf(parts[0] as AST.TOMLKeyValue));
    // Dotted keys, as in { a.b = 1, a.c = 2 }, all give way at once.
    const kept = body
      .filter((each) => !parts.includes(each))
      .map(({ range }) => text.slice(...range));
    const [first, last] = [list.items[0] as Span, list.items.at(-1) as Span];
    return [{ start: first.start, end: last.end, text: [...kept, pair ?? []].flat().join(", ") }];
  }

  /** Removes the lines of all that lies at or below `path`, but for the header `kept`. */
  #removeAll(path: Path, kept?: AST.TOMLTable): Splice[] {
    const { text } = this;
    const lines = this.#assignments.filter((each) => startsWith(each.path, path));
    const headers = this.#headers.filter(
      (each) => each !== kept && startsWith(each.resolvedKey, path),
    );
    const sections = headers.map((header) => {
      const { start, end } = lineRemoval(text, spanOf(header));
      // The empty line that set it apart goes too.
      const above = lineStart(text, Math.max(0, start - 1));
      return removal(text.slice(above, start).trim() === "" ? above : start, end);
    });
    return [...lines.map(({ node }) => lineRemoval(text, spanOf(node))), ...sections];
  }

  /** A key that is new, or whose old lines are being removed. */
  #add(path: Path, value: unknown): Splice {
    const { text } = this;
    const parent = path.slice(0, -1);
    const sibling = this.#assignments.findLast(
      (each) => startsWith(each.path, parent) && startsWith(parent, each.table),
    );
    const header = this.#headers.find(({ resolvedKey }) => isSame(resolvedKey, parent));
    const below = this.#headers.findLast(({ resolvedKey }) => startsWith(resolvedKey, parent));
    const end = below && parent.length > 0 ? nextLine(text, below.range[1]) : text.length;
    const hasSections = parent.length === 0 || (below !== undefined && below !== header);
    const isElement = typeof path.at(-1) === "number";

    if (isSection(value) && (isElement || (hasSections && !this.plainly))) {
      const lines = joined(sectionLines(value, path));
      return text.trim() === "" ? insertion(0, lines.trim()) : insertion(end, lines);
    }
    if (sibling) {
      const { node, table } = sibling;
      const pair = this.#pair(path.slice(table.length), value, path, node);
      return insertion(nextLine(text, node.range[1]), `${indentAt(text, node.range[0])}${pair}\n`);
    }
    const pair = this.#pair(path.slice(-1), value, path, this.#assignments.at(-1)?.node);
    if (header) return insertion(nextLine(text, header.key.range[1]), `${pair}\n`);
    if (parent.length > 0) {
      return insertion(
        end,
        `\n[${dottedKey(parent.filter((key) => typeof key === "string"))}]\n${pair}\n`,
      );
    }
    if (this.#headers[0])
      return insertion(this.#commentsAbove(this.#headers[0].range[0]), `${pair}\n\n`);
    return text.trim() === "" ? insertion(0, pair) : insertion(text.length, `${pair}\n`);
  }

  /** With the spaces that `like` has around its `=`, which may line the values up. */
  #pair(keys: Path, value: unknown, path: Path, like: AST.TOMLKeyValue | undefined): string {
    const key = dottedKey(keys);
    const between = like ? this.text.slice(like.key.range[1], like.value.range[0]) : " = ";
    const column = like ? like.key.range[1] - like.key.range[0] + between.indexOf("=") : 0;
    const start = between.startsWith("  ")
      ? `${key} `.padEnd(column) + between.trimStart()
      : key + between;
    return start + inlineToml(value, path, like && this.text[like.value.range[0]] === "'");
  }

  /** A value in the style of the one that it replaces or follows. */
  #format(value: unknown, path: Path, like: AST.TOMLContentNode | undefined): string {
    const { text } = this;
    if (!like || this.plainly) return inlineToml(value, path);
    if (
      like.type === "TOMLValue" &&
      "datetime" in like &&
      typeof value === "string" &&
      DATE_OR_TIME.test(value)
    )
      return value;
    if ("multiline" in like && like.multiline && typeof value === "string")
      return multilineString(value, path, text.slice(...like.range));
    if (like.type !== "TOMLArray" || !Array.isArray(value))
      return inlineToml(value, path, text[like.range[0]] === "'");

    const last = like.elements.at(-1);
    const elements = value.map((element, index) => this.#format(element, [...path, index], last));
    if (!last || value.length === 0 || !hasItemLines(text, listOf(like)))
      return paddedLike(text.slice(...like.range), `[${elements.join(", ")}]`);
    const lines = elements.map((element) => `${indentAt(text, last.range[0])}${element},\n`);
    return `[\n${lines.join("")}${indentAt(text, like.range[0])}]`;
  }

  /** Where the comment lines start that stand directly above `at`. */
  #commentsAbove(at: number): number {
    const { text } = this;
    let start = lineStart(text, at);
    while (start > 0 && /^\s*#(?!:)/.test(text.slice(lineStart(text, start - 1), start))) {
      start = lineStart(text, start - 1);
    }
    return start;
  }
}

function listOf(node: Inline): BracketedList {
  const items: AST.TOMLNode[] = node.type === "TOMLArray" ? node.elements : node.body;
  return { ...spanOf(node), items: items.map(spanOf) };
}

function spanOf({ range: [start, end] }: AST.TOMLNode): Span {
  return { start, end };
}

function joined(lines: Iterable<string>): string {
  return Array.from(lines, (line) => `${line}\n`).join("");
}

function startsWith(path: Path, start: Path): boolean {
  return start.every((key, level) => key === path[level]);
}

function isSame(a: Path, b: Path): boolean {
  return a.length === b.length && startsWith(a, b);
}

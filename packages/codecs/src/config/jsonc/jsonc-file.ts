import { jsonPieces } from "../../json/json-pieces.ts";
import { readJson } from "../../json/read-json.ts";
import {
  appendItem,
  type BracketedList,
  hasItemLines,
  indentUnit,
  paddedLike,
  removeItem,
  skipGap,
} from "../syntax/bracketed-list.ts";
import type { ConfigFile, Key, Place } from "../syntax/config-file.ts";
import { indentAt, isMultiline, type Span, type Splice } from "../syntax/splices.ts";

const STRING_END = /["\\]/g;
const WORD = /[^\s,:\]}/]+/y;

interface Member extends Span {
  readonly key: Key;
  /** What stands between the key and the value. */
  readonly colon: string;
  readonly value: Value;
}

interface Value extends BracketedList {
  readonly items: readonly Member[];
}

export async function parseJsonc(text: string): Promise<ConfigFile> {
  let json = "";
  for await (const texts of readJson(text, { allowComments: true }))
    json += `${texts.join("\n")}\n`;
  return new JsoncFile(text, json);
}

/** The scanner has found the text valid, so finding its values needs no checks. */
class JsoncFile implements ConfigFile {
  constructor(
    private readonly text: string,
    private readonly json: string,
  ) {}

  toJson(): string {
    return this.json;
  }

  set(place: Place, value: unknown): Splice[] {
    const { text } = this;
    const { root, parent, index } = this.#find(place);
    const old = place.path.length === 0 ? root : parent.items[index]?.value;
    // An empty container takes after the whole document.
    const hasLines = (list: Value): boolean =>
      list.items.length > 0
        ? hasItemLines(text, list)
        : isMultiline(text, root) || root.items.length === 0;
    const colon = (parent.items.at(-1) ?? root.items.at(-1))?.colon ?? "";
    const isSpaced = colon === "" ? /,\s/.test(text) || hasLines(root) : colon.endsWith(" ");
    const layout = (like: Value | undefined): string => {
      const isModel = like?.items.length && (text[like.start] === "[") === Array.isArray(value);
      const onLines = hasLines(isModel ? like : parent);
      const json = this.#format(value, onLines, isSpaced);
      return isModel && !onLines ? paddedLike(text.slice(like.start, like.end), json) : json;
    };

    if (old)
      return [{ ...old, text: layout(old).replaceAll("\n", `\n${indentAt(text, old.start)}`) }];
    const key = place.path.at(-1);
    const name = typeof key === "string" ? JSON.stringify(key) : "";
    const item =
      name +
      (name && (/^ *: ?$/.test(colon) ? colon : isSpaced ? ": " : ":")) +
      layout(parent.items.at(-1)?.value);
    if (parent.items.length > 0 || isMultiline(text, parent) || !hasLines(parent)) {
      return appendItem(text, parent, item, isSpaced ? ", " : ",");
    }
    const margin = `\n${indentAt(text, parent.start)}`;
    const lines = `\n${item}`.replaceAll("\n", margin + indentUnit(text));
    return [{ start: parent.end - 1, end: parent.end - 1, text: lines + margin }];
  }

  delete(place: Place): Splice[] {
    const { parent, index } = this.#find(place);
    return removeItem(this.text, parent, index);
  }

  #format(value: unknown, onLines: boolean, isSpaced: boolean): string {
    const json = [...jsonPieces(value, { indent: onLines || isSpaced ? 1 : 0 })].join("");
    if (!onLines) return json.replace(/(,?)\n */g, (_, comma: string) => comma && ", ");
    const unit = indentUnit(this.text);
    return json.replace(/(?<=\n) +/g, ({ length }) => unit.repeat(length));
  }

  #find({ document, path }: Place): { root: Value; parent: Value; index: number } {
    let root = this.#valueAt(skipGap(this.text, 0));
    for (let count = 0; count < document; count++)
      root = this.#valueAt(skipGap(this.text, root.end));
    let parent = root;
    let index = -1;
    for (const key of path) {
      if (index >= 0) parent = (parent.items[index] as Member).value;
      index = parent.items.findLastIndex((member) => member.key === key);
    }
    return { root, parent, index };
  }

  #valueAt(start: number): Value {
    const { text } = this;
    const items: Member[] = [];
    if (text[start] !== "{" && text[start] !== "[")
      return { start, end: this.#scalarEnd(start), items };
    let at = skipGap(text, start + 1);
    while (text[at] !== "}" && text[at] !== "]") {
      const keyEnd = text[start] === "{" ? this.#scalarEnd(at) : at;
      const value = this.#valueAt(keyEnd === at ? at : skipGap(text, skipGap(text, keyEnd) + 1));
      const key = keyEnd === at ? items.length : JSON.parse(text.slice(at, keyEnd));
      items.push({ start: at, end: value.end, key, colon: text.slice(keyEnd, value.start), value });
      at = skipGap(text, value.end);
      if (text[at] === ",") at = skipGap(text, at + 1);
    }
    return { start, end: at + 1, items };
  }

  #scalarEnd(start: number): number {
    const { text } = this;
    if (text[start] !== '"') {
      WORD.lastIndex = start;
      WORD.test(text);
      return WORD.lastIndex;
    }
    STRING_END.lastIndex = start + 1;
    while (STRING_END.exec(text)?.[0] === "\\") STRING_END.lastIndex++;
    return STRING_END.lastIndex;
  }
}

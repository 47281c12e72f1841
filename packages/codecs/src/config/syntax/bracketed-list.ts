import {
  indentAt,
  insertion,
  isMultiline,
  lineEnd,
  lineRemoval,
  removal,
  type Span,
  type Splice,
  startsLine,
  trimBack,
} from "./splices.ts";

/** White space and the comments of all three formats. None can stand between another's items. */
const GAP = /(?:\s+|(?:#|\/\/).*|\/\*[\s\S]*?\*\/)*/y;
const GAP_ON_LINE = /(?:[ \t]+|(?:#|\/\/).*|\/\*[\s\S]*?\*\/)*/y;
const SPACES = /[ \t]*/y;

/** Items between brackets, with commas: JSON's containers, YAML's flow style, TOML's inline ones. */
export interface BracketedList extends Span {
  readonly items: readonly Span[];
}

/** Adds an item behind the last one, and lays it out as that one is. */
export function appendItem(
  text: string,
  list: BracketedList,
  item: string,
  separator = ", ",
): Splice[] {
  const [before, last] = [list.items.at(-2), list.items.at(-1)];
  if (!last) {
    if (!isMultiline(text, list)) return [insertion(list.start + 1, item)];
    const indent = indentAt(text, list.start) + indentUnit(text);
    return [insertion(skip(GAP_ON_LINE, text, list.start + 1), onNewLine(item, indent))];
  }
  if (!startsLine(text, last.start)) {
    const between = before ? text.slice(before.end, last.start) : "";
    return [
      insertion(
        last.end,
        (/^\s*,\s*$/.test(between) ? between.replaceAll("\r", "") : separator) + item,
      ),
    ];
  }
  const line = onNewLine(item, indentAt(text, last.start));
  const comma = commaAfter(text, last);
  // Behind the last item's comment, so that the comment stays with it.
  const at = skip(GAP_ON_LINE, text, comma === undefined ? last.end : comma + 1);
  return comma === undefined
    ? [insertion(last.end, ","), insertion(at, line)]
    : [insertion(at, `${line},`)];
}

/** Removes an item and one comma. An item on lines of its own takes them along. */
export function removeItem(text: string, list: BracketedList, index: number): Splice[] {
  const { items } = list;
  const item = items[index] as Span;
  const others = text.slice(list.start + 1, item.start) + text.slice(item.end, list.end - 1);
  if (/^ *$/.test(others)) return [removal(list.start + 1, list.end - 1)];
  const before = items[index - 1];
  const comma = commaAfter(text, item);
  const isCommaNear = comma !== undefined && text.slice(item.end, comma).trim() === "";
  const end = isCommaNear ? comma + 1 : item.end;
  const farComma = comma ?? (before && commaAfter(text, before));
  const commas = isCommaNear || farComma === undefined ? [] : [removal(farComma, farComma + 1)];

  if (startsLine(text, item.start) && skip(GAP_ON_LINE, text, end) === lineEnd(text, end)) {
    return [...commas, lineRemoval(text, { start: item.start, end })];
  }
  const isLast = index === items.length - 1;
  if (isLast && before && /^\s*,\s*$/.test(text.slice(before.end, item.start))) {
    return [removal(before.end, item.end)];
  }
  if (end === lineEnd(text, end)) return [...commas, removal(trimBack(text, item.start), end)];
  return [...commas, removal(item.start, isCommaNear ? skip(SPACES, text, end) : end)];
}

/** A list on one line, with spaces inside its brackets where `like` has them: `[ a, b ]`. */
export function paddedLike(like: string, list: string): string {
  const isPadded = like[0] === list[0] && /^[[{] [^\s#/]/.test(like) && list.length > 2;
  return isPadded ? `${list[0]} ${list.slice(1, -1)} ${list.at(-1)}` : list;
}

/** Whether each item of the list has lines of its own. */
export function hasItemLines(text: string, list: BracketedList): boolean {
  const last = list.items.at(-1);
  return last ? startsLine(text, last.start) : isMultiline(text, list);
}

/** One level of the file's indentation. */
export function indentUnit(text: string): string {
  return /[[{][ \t]*(?:(?:#|\/\/).*)?\s*\n([ \t]+)\S/.exec(text)?.[1] ?? "  ";
}

export function skipGap(text: string, at: number): number {
  return skip(GAP, text, at);
}

function commaAfter(text: string, item: Span): number | undefined {
  const at = skipGap(text, item.end);
  return text[at] === "," ? at : undefined;
}

function onNewLine(item: string, indent: string): string {
  return `\n${item}`.replaceAll("\n", `\n${indent}`);
}

function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  pattern.test(text);
  return pattern.lastIndex;
}

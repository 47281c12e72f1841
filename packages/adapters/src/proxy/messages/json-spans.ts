// Reads and edits JSON as text, so that digits, escapes and order stay as the sender wrote them.
// Every text given to these functions has passed `JSON.parse`.

/** Where a value lies in a text. */
interface Span {
  readonly start: number;
  readonly end: number;
}

interface Child extends Span {
  /** Absent for an element of an array. */
  readonly key: string | undefined;
  /** Where it starts with its key. */
  readonly from: number;
}

const SCALAR_END = /[\s,\]}]|$/g;
const NOT_SPACE = /\S/g;
const BRACKET_OR_QUOTE = /["[\]{}]/g;
const COLON_OR_QUOTE = /[":]/g;

/** With other JSON in place of the value at `path`, if there is one. */
export function replaceAt(json: string, path: readonly string[], value: string): string {
  const span = spanAt(json, path);
  return span ? json.slice(0, span.start) + value + json.slice(span.end) : json;
}

/** With only some members of the object, or elements of the array, at `path`. */
export function filterAt(
  json: string,
  path: readonly string[],
  keeps: (key: string | undefined, index: number) => boolean,
): string {
  const span = spanAt(json, path);
  if (!span) return json;
  const kept = childrenOf(json, span.start)
    .filter(({ key }, index) => keeps(key, index))
    .map(({ from, end }) => json.slice(from, end));
  return json.slice(0, span.start + 1) + kept.join(",") + json.slice(span.end - 1);
}

/** Parsers disagree on which of two equal keys counts. `value` is what this text parses to. */
export function repeatsKey(json: string, value: object): boolean {
  let written = 0;
  for (let at = find(COLON_OR_QUOTE, json, 0); at >= 0; at = find(COLON_OR_QUOTE, json, at + 1)) {
    if (json[at] === ":") written++;
    else at = stringEnd(json, at) - 1;
  }
  const containers = [value];
  for (const container of containers) {
    const members: unknown[] = Object.values(container);
    if (!Array.isArray(container)) written -= members.length;
    for (const member of members) if (typeof member === "object" && member) containers.push(member);
  }
  return written > 0;
}

function spanAt(json: string, path: readonly string[]): Span | undefined {
  let span: Span | undefined = { start: find(NOT_SPACE, json, 0), end: json.trimEnd().length };
  for (const step of path) {
    if (json[span.start] !== "{") return undefined;
    span = childrenOf(json, span.start).findLast(({ key }) => key === step);
    if (!span) return undefined;
  }
  return span;
}

function childrenOf(json: string, opener: number): Child[] {
  const children: Child[] = [];
  let from = find(NOT_SPACE, json, opener + 1);
  while (json[from] !== "}" && json[from] !== "]") {
    let [key, start]: [string | undefined, number] = [undefined, from];
    if (json[opener] === "{") {
      const keyEnd = stringEnd(json, from);
      key = JSON.parse(json.slice(from, keyEnd));
      start = find(NOT_SPACE, json, json.indexOf(":", keyEnd) + 1);
    }
    const end = valueEnd(json, start);
    children.push({ key, from, start, end });
    from = find(NOT_SPACE, json, end);
    if (json[from] === ",") from = find(NOT_SPACE, json, from + 1);
  }
  return children;
}

function valueEnd(json: string, start: number): number {
  if (!'"[{'.includes(json.charAt(start))) return find(SCALAR_END, json, start);
  let [at, depth] = [start, 0];
  do {
    at = find(BRACKET_OR_QUOTE, json, at);
    if (json[at] === '"') at = stringEnd(json, at);
    else depth += "[{".includes(json.charAt(at++)) ? 1 : -1;
  } while (depth > 0);
  return at;
}

function stringEnd(json: string, quote: number): number {
  for (let at = json.indexOf('"', quote + 1); ; at = json.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (json[at - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at + 1;
  }
}

function find(pattern: RegExp, json: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.exec(json)?.index ?? -1;
}

import { isNumber, numberText } from "../../json/exact-numbers.ts";
import { doubleQuoted, isPrintable } from "../syntax/config-file.ts";

/** What cannot stand without quotes: an indicator at the start, or anything that ends a scalar. */
const NOT_PLAIN = /^$|^[\s,[\]{}#&*!|>'"%@`]|^[-?:](?:\s|$)|^(?:---|\.\.\.)|:(?:\s|$)|\s#|\s$/;
const OTHER_TYPE =
  /^(?:~|null|true|false|<<|[-+]?\.(?:inf|nan)|0[xo][\da-f]+|[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?)$/i;
/** Text to YAML 1.2, but a boolean, a number (22:22 too) or a date to the many programs that read 1.1. */
const TYPES_IN_1_1: readonly RegExp[] = [
  /^(?:y|n|yes|no|on|off)$/i,
  /^[-+]?(?:0[bx][\da-f_]+|\d[\d_]*(?:\.[\d_]*)?(?:e[-+]?\d+)?)$/i,
  /^[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?$/,
  /^\d{4}-\d\d?-\d\d?(?:[Tt ].*)?$/,
  /^=$/,
];
const NON_FINITE: Readonly<Record<string, string>> = {
  NaN: ".nan",
  Infinity: ".inf",
  "-Infinity": "-.inf",
};
/** YAML's limit for a key without a `?`. */
const MAX_KEY_CHARS = 1000;

export interface YamlStyle {
  /** One level of indentation, and that of a list under its key. */
  readonly indent: string;
  readonly listIndent: string;
  /** That of the lines of a block of text, where it replaces one. */
  readonly textIndent?: string | undefined;
  /** How a neighbouring string is written, from its first character on. */
  readonly like?: string | undefined;
}

export const USUAL_STYLE: YamlStyle = { indent: "  ", listIndent: "  " };

/** The lines of one document, without their breaks. The value is as `parseJson` gives it with `exact`. */
export function* yamlLines(
  value: unknown,
  style: YamlStyle = USUAL_STYLE,
): Generator<string, void> {
  if (!isBlock(value)) return yield inlineYaml(value, style.like);
  const isList = Array.isArray(value);
  for (const [key, member] of value.entries()) {
    const name = isList ? "" : yamlKey(String(key));
    if (name.length > MAX_KEY_CHARS) yield `? ${name}`;
    const lead = isList ? "-" : `${name.length > MAX_KEY_CHARS ? "" : name}:`;
    let isFirst = true;
    for (const line of memberLines(member, isList, style)) {
      yield isFirst ? lead + (line && ` ${line}`) : line;
      isFirst = false;
    }
  }
}

/** What follows a `-` or a `key:`: first the rest of that line, then indented lines. */
export function* memberLines(
  value: unknown,
  isItem: boolean,
  style: YamlStyle,
): Generator<string, void> {
  if (typeof value === "string" && fitsLiteralBlock(value, style.like)) {
    const hasBreak = value.endsWith("\n");
    yield `${style.like?.[0] === ">" && !/\n./.test(value) ? ">" : "|"}${hasBreak ? "" : "-"}`;
    for (const line of value.slice(0, hasBreak ? -1 : undefined).split("\n")) {
      yield line && (style.textIndent ?? (isItem ? "  " : style.indent)) + line;
    }
  } else if (isItem || !isBlock(value)) {
    let indent = "";
    for (const line of yamlLines(value, style)) {
      yield line && indent + line;
      indent = "  ";
    }
  } else {
    yield "";
    const indent = Array.isArray(value) ? style.listIndent : style.indent;
    for (const line of yamlLines(value, style)) yield line && indent + line;
  }
}

/** A value on one line. `inFlow`: it stands between brackets. */
export function inlineYaml(value: unknown, like = "", inFlow = false): string {
  const inner = (member: unknown): string => inlineYaml(member, like, true);
  if (Array.isArray(value)) return `[${value.map(inner).join(", ")}]`;
  if (value instanceof Map) {
    const pairs = [...value].map(([key, member]) => `${yamlKey(key, "", true)}: ${inner(member)}`);
    return `{${pairs.join(", ")}}`;
  }
  if (isNumber(value)) return NON_FINITE[numberText(value)] ?? numberText(value);
  if (typeof value !== "string") return String(value);

  if (like[0] === '"' || !isPrintable(value)) return doubleQuoted(value);
  if (like[0] === "'") return `'${value.replaceAll("'", "''")}'`;
  // A date or an `on` that replaces another keeps the meaning that its readers give it.
  const isMisread = TYPES_IN_1_1.some((type) => type.test(value) && !type.test(like));
  const needsQuotes =
    NOT_PLAIN.test(value) || OTHER_TYPE.test(value) || (inFlow && /[,[\]{}?]/.test(value));
  return needsQuotes || isMisread ? doubleQuoted(value) : value;
}

/** As a key, `y` is a coordinate to everybody. */
export function yamlKey(key: string, like = "", inFlow = false): string {
  return like === "" && /^[yn]$/i.test(key) ? key : inlineYaml(key, like, inFlow);
}

/** Whether it is written on lines of its own. */
export function isBlock(value: unknown): value is unknown[] | Map<string, unknown> {
  return Array.isArray(value) ? value.length > 0 : value instanceof Map && value.size > 0;
}

/** White space at either end would need indicators that few people can read. */
function fitsLiteralBlock(text: string, like = ""): boolean {
  if (!text.includes("\n") && !/^[|>]/.test(like)) return false;
  const body = text.endsWith("\n") ? text.slice(0, -1) : text;
  return body !== "" && body.trim() === body && isPrintable(body.replace(/[\n\t]/g, ""));
}

import { ToolError } from "@toolrail/core";
import type { CompiledPattern } from "../search/pattern/compile-pattern.ts";
import type { Template } from "../search/scan/collect-substitutions.ts";

const NAME = String.raw`[\p{ID_Start}_]\p{ID_Continue}*`;
/** The spellings of ripgrep and of JavaScript. */
const REFERENCE = new RegExp(
  String.raw`(\$(?:[$&]|\d+|${NAME}|\{(?:\d+|${NAME})\}|<${NAME}>))`,
  "u",
);

/** Reads the references to groups in a replacement. One to a group that is not there is refused. */
export function parseReplacement(replacement: string, { groups }: CompiledPattern): Template {
  const hasNames = groups.some((name) => name !== null);
  const template = replacement.split(REFERENCE).map((part, position) => {
    if (position % 2 === 0) return part;
    if (part === "$$") return "$";
    const name = part === "$&" ? "0" : part.replace(/[${}<>]/g, "");
    if (/^\d/.test(name)) {
      if (Number(name) <= groups.length) return { group: Number(name) };
    } else if (groups.includes(name)) return { group: name };
    // Without named groups, this can only be code, such as PHP's $name or a template's ${name}.
    else if (!hasNames) return part;
    throw invalidReplacement(
      `has ${part}, but \`pattern\` has no such group`,
      // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the syntax of a replacement
      "Write $$ for a dollar sign, or set `literal`. Braces end a reference: ${1}0.",
    );
  });

  const inSedStyle = /(?<!\\)\\(?:g<)?([1-9])/.exec(replacement)?.[1];
  if (Number(inSedStyle) <= groups.length && template.every((part) => typeof part === "string")) {
    throw invalidReplacement(
      `has \\${inSedStyle}, which would be written as it is`,
      `Write $${inSedStyle} to insert the group. If the backslash is meant, make the groups (?:…).`,
    );
  }
  return template;
}

function invalidReplacement(cause: string, suggestion: string): ToolError {
  return new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `\`replacement\` ${cause}.`,
    suggestion,
  });
}

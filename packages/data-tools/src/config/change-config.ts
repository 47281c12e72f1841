import { configFormatOf } from "@toolrail/codecs/config";
import { diffTexts } from "@toolrail/codecs/diff";
import { isNumber, parseJson } from "@toolrail/codecs/json";
import { decodeText } from "@toolrail/codecs/text";
import { NumberLiteral, Pacer, type ToolContext, ToolError } from "@toolrail/core";
import { deletePath, type EditOptions, setPath } from "@toolrail/object-path";
import type { Workspace } from "@toolrail/workspace";
import type { DeleteArguments, SetArguments } from "./config-tools.ts";

const BOOLEAN_LIKE = /^(?:true|false|yes|no|on|off)$/i;
const NUMBER_LIKE = /^[-+]?(?:0[box][\da-f_]+|\d[\d_]*(?:\.[\d_]*)?|\.\d+|\.?(?:inf|nan))$/i;
const JSON_LIKE = /^(?:true|false|null|-?\d+(?:\.\d+)?|\[.*\]|\{.*\})$/s;
const SET_AS_STRING =
  "The new value is a string, and the old one was not. To have it read as JSON, set `as` to json.";

export interface ConfigChange {
  /** False where the file had that value already, and in a dry run. */
  changed: boolean;
  /** A unified diff. */
  diff: string;
}

export function setValue(
  workspace: Workspace,
  args: SetArguments,
  context: ToolContext,
): Promise<ConfigChange> {
  const { path, value, as } = args;
  refuseRounded(value);
  function valueOver(present: unknown): unknown {
    if (typeof value !== "string") return value;
    if (as === "string") {
      const isOtherType = present !== undefined && present !== null && typeof present !== "string";
      if (isOtherType && JSON_LIKE.test(value)) context.notice(SET_AS_STRING);
      return value;
    }
    if (as === "auto" && typeof present === "string") return value;
    const parsed = parseValue(value, as === "json");
    if (as === "auto" && parsed === value) refuseLookalike(value, present);
    return parsed;
  }
  return changeConfig(workspace, args, context, (text, options) =>
    setPath(text, path, valueOver, options),
  );
}

export function deleteValue(
  workspace: Workspace,
  args: DeleteArguments,
  context: ToolContext,
): Promise<ConfigChange> {
  return changeConfig(workspace, args, context, (text, options) =>
    deletePath(text, args.path, options),
  );
}

/** A long integer in a tool call's JSON has been rounded before it gets here. */
function refuseRounded(value: unknown, seen = new Set<unknown>()): void {
  if (typeof value === "object" && value !== null && !seen.has(value)) {
    seen.add(value);
    for (const member of Object.values(value)) refuseRounded(member, seen);
  }
  // From 1e21 on, a number is written with an exponent, and claims no last digits.
  if (
    typeof value !== "number" ||
    !(Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) < 1e21)
  )
    return;
  throw new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `\`value\` holds ${value}, which is so long that its last digits may have been lost.`,
    suggestion: "Give the value's JSON as a string, and set `as` to json.",
  });
}

function parseValue(text: string, mustBeJson: boolean): unknown {
  try {
    const value = parseJson(text, { exact: true, allowNan: false });
    // So that 3 replaces 3.0, as it was typed.
    return typeof value === "number" ? new NumberLiteral(text.trim()) : value;
  } catch (cause) {
    if (!mustBeJson && !/^\s*[[{]/.test(text)) return text;
    throw new ToolError({
      code: "INVALID_ARGUMENTS",
      message: `\`value\` is not JSON. ${ToolError.from(cause).message}`,
      suggestion: "Correct it, or set `as` to string.",
      cause,
    });
  }
}

/** `False` over a boolean, or `0755` over a number, is hardly meant as the string that it would be. */
function refuseLookalike(text: string, present: unknown): void {
  const isFlag = typeof present === "boolean" && BOOLEAN_LIKE.test(text);
  if (!isFlag && !(isNumber(present) && NUMBER_LIKE.test(text))) return;
  throw new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `${text} is not JSON, so it would replace a ${isFlag ? "boolean" : "number"} with a string.`,
    suggestion: `Write ${isFlag ? "true or false" : "a decimal number, such as 493 or 0.5"}, or set \`as\` to string.`,
  });
}

async function changeConfig(
  workspace: Workspace,
  { file, from, document, dryRun }: DeleteArguments,
  context: ToolContext,
  edit: (text: string, options: EditOptions) => Promise<string>,
): Promise<ConfigChange> {
  const { signal } = context;
  const name = workspace.paths.display(workspace.paths.validate(file, { access: "write" }));
  const { changed, value: diff } = await workspace.change(
    [file],
    async (files) => {
      const bytes = await files.read(file);
      const { text, encoding } = await decodeText(bytes);
      const result = await edit(text, {
        format: from ?? configFormatOf(file, text),
        document,
        signal,
      });
      if (result === text) return "";
      // Stray bytes read as U+FFFD, and `encodeOver` puts them back.
      const body = bytes.subarray(encoding.bom.length);
      if (!encoding.encodeOver(body, text).equals(body)) throw wouldRecode(name, encoding.name);
      await files.write(file, Buffer.concat([encoding.bom, encoding.encodeOver(body, result)]));
      if (encoding.guessed)
        context.notice(`${name} is not UTF-8, and was kept in ${encoding.name}, a guess.`);
      const mark = encoding.name === "utf-8" ? encoding.bom.toString() : "";
      const names = { from: `a/${name}`, to: `b/${name}` };
      return (await diffTexts(names, mark + text, mark + result, new Pacer(signal))).patch;
    },
    context,
    { dryRun },
  );
  return { changed, diff };
}

function wouldRecode(name: string, encoding: string): ToolError {
  return new ToolError({
    code: "EDIT_REFUSED",
    message: `Written again as ${encoding}, other bytes of ${name} would change too.`,
    suggestion: "Use edit_file, or save the file as UTF-8.",
  });
}

import { ToolError } from "@toolrail/core";
import { isEqual } from "../json/is-equal.ts";
import { parseJson } from "../json/parse-json.ts";
import { readJson } from "../json/read-json.ts";
import type { ConfigFormat } from "./config-format.ts";
import { parseJsonc } from "./jsonc/jsonc-file.ts";
import type { ConfigEdit, ConfigFile, Key } from "./syntax/config-file.ts";
import { applySplices } from "./syntax/splices.ts";
import { parseToml } from "./toml/toml-file.ts";
import { parseYaml } from "./yaml/yaml-file.ts";

const PARSERS = { json: parseJsonc, yaml: parseYaml, toml: parseToml } as const;

type Container = Map<unknown, unknown> | unknown[];

/** Plain data, so that it can be sent to a thread. */
export interface ConfigJob {
  readonly text: string;
  readonly format: ConfigFormat;
  readonly edit?: ConfigEdit;
}

export interface ConfigResult {
  /** The file as JSON or, after an edit, its new text. */
  readonly text: string;
  readonly notice?: string | undefined;
}

export async function doConfigJob({ text, format, edit }: ConfigJob): Promise<ConfigResult> {
  try {
    // The parsers would take a byte order mark for part of the first line.
    const mark = text.startsWith("\uFEFF") ? "\uFEFF" : "";
    // The YAML parser would take a file whose lines end in CR alone for one long comment.
    const hasOnlyCr = !text.includes("\n") && text.includes("\r");
    const lines = (hasOnlyCr ? text.replaceAll("\r", "\n") : text).slice(mark.length);
    if (edit) {
      const result = await edited(lines, format, edit);
      return { text: mark + (hasOnlyCr ? result.replaceAll("\n", "\r") : result) };
    }
    const file = await PARSERS[format](lines, false);
    return { text: file.toJson(), notice: file.notice };
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    const message = `The ${format.toUpperCase()} nests too deeply to be read.`;
    throw new ToolError({
      code: "LIMIT_EXCEEDED",
      message,
      suggestion: "Flatten the data.",
      cause,
    });
  }
}

/** The new text is read again, and counts only if it holds the old values with just this change. */
async function edited(text: string, format: ConfigFormat, edit: ConfigEdit): Promise<string> {
  // With a break behind it, the last line is like any other.
  const added = text.endsWith("\n") ? "" : text.includes("\r\n") ? "\r\n" : "\n";
  const file = await PARSERS[format](text + added, true);
  const value = edit.json === undefined ? undefined : parseJson(edit.json, { exact: true });
  const path = [edit.document, ...edit.path];
  let problem = "other values would change too";

  for (const plainly of value === undefined ? [false] : [false, true]) {
    const splices = value === undefined ? file.delete(edit) : file.set(edit, value, plainly);
    const spliced = applySplices(text + added, splices);
    const result = added && text !== "" ? spliced.replace(/\r?\n$/, "") : spliced;
    const expected = await documentsOf(file);
    change(expected, path, value);
    try {
      const actual = await documentsOf(await PARSERS[format](result, false));
      // In TOML, a table without a header exists only through its keys.
      if (format === "toml")
        for (const each of [expected, actual]) dropEmpty(each[0], edit.path.slice(0, -1));
      if (isEqual(expected, actual)) return result;
    } catch (error) {
      if (!ToolError.isInstance(error)) throw error;
      problem = `the file would no longer parse. ${error.message.replace(/\.$/, "")}`;
    }
  }
  throw new ToolError({
    code: "EDIT_REFUSED",
    message: `Nothing was changed, because ${problem}.`,
    suggestion: "Look there for a repeated key. edit_file changes any text.",
  });
}

async function documentsOf(file: ConfigFile): Promise<unknown[]> {
  const documents: unknown[] = [];
  for await (const texts of readJson(file.toWrittenJson?.() ?? file.toJson())) {
    for (const text of texts) documents.push(text.value({ exact: true }));
  }
  return documents;
}

function change(root: Container, path: readonly Key[], value: unknown): void {
  const parent = path.slice(0, -1).reduce(childOf, root) as Container;
  const key = path.at(-1);
  if (Array.isArray(parent))
    parent.splice(key as number, 1, ...(value === undefined ? [] : [value]));
  else if (value === undefined) parent.delete(key);
  else parent.set(key, value);
}

/** Removes the members along a path that hold nothing. Says whether `value` then holds nothing. */
function dropEmpty(value: unknown, [key, ...rest]: readonly Key[]): boolean {
  const isChildEmpty = key !== undefined && dropEmpty(childOf(value, key), rest);
  if (!(value instanceof Map)) return Array.isArray(value) && value.length === 0;
  if (isChildEmpty) value.delete(key);
  return value.size === 0;
}

function childOf(parent: unknown, key: Key): unknown {
  return parent instanceof Map
    ? parent.get(key)
    : (parent as unknown[] | undefined)?.[key as number];
}

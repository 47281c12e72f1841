import { importOptional, NumberLiteral } from "@toolrail/core";
import type { AST } from "toml-eslint-parser";
import { jsonPieces } from "../../json/json-pieces.ts";
import { type ConfigFile, decimalJson, invalidConfig, type Key } from "../syntax/config-file.ts";
import { keysOf, TomlEditor } from "./toml-editor.ts";

type Container = Map<Key, unknown> | unknown[];

export async function parseToml(text: string): Promise<ConfigFile> {
  const { parseTOML, ParseError } = await importOptional("toml-eslint-parser", () =>
    import("toml-eslint-parser").catch((error) => Promise.reject(error)),
  );
  try {
    const [root] = parseTOML(text, { tomlVersion: "1.1" }).body;
    return {
      toJson: () => [...jsonPieces(tableOf(root.body, text), { allowNan: true })].join(""),
      set: ({ path }, value, plainly) => new TomlEditor(text, root, plainly).set(path, value),
      delete: ({ path }) => new TomlEditor(text, root, false).delete(path),
    };
  } catch (error) {
    throw error instanceof ParseError
      ? invalidConfig("TOML", text, error.index, error.message)
      : error;
  }
}

function tableOf(
  body: readonly (AST.TOMLKeyValue | AST.TOMLTable)[],
  text: string,
  table: Container = new Map(),
): Container {
  for (const node of body) {
    if (node.type === "TOMLTable") tableOf(node.body, text, reach(table, node.resolvedKey));
    else {
      const keys = keysOf(node);
      (reach(table, keys.slice(0, -1)) as Map<Key, unknown>).set(
        keys.at(-1) as Key,
        contentOf(node.value, text),
      );
    }
  }
  return table;
}

/** The table at a path, which is made if it is not there yet. */
function reach(root: Container, path: readonly Key[]): Container {
  return path.reduce((parent: Container, key, level) => {
    const found = Array.isArray(parent) ? parent[key as number] : parent.get(key);
    if (found) return found as Container;
    const child = typeof path[level + 1] === "number" ? [] : new Map();
    if (Array.isArray(parent)) parent.push(child);
    else parent.set(key, child);
    return child;
  }, root);
}

function contentOf(node: AST.TOMLContentNode, text: string): unknown {
  if (node.type === "TOMLArray") return node.elements.map((element) => contentOf(element, text));
  if (node.type === "TOMLInlineTable") return tableOf(node.body, text);
  if (node.kind === "integer") return node.bigint;
  if (node.kind === "float") return new NumberLiteral(decimalJson(text.slice(...node.range)));
  // A date is text, as it is written.
  return node.kind === "string" || node.kind === "boolean" ? node.value : text.slice(...node.range);
}

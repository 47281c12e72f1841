import { extname } from "node:path";
import { configFormatOf } from "@toolrail/codecs/config";
import { lazy } from "@toolrail/core";
import type { JsonRules } from "./json-fault.ts";

/** A file's bytes, in pieces. */
type Content = readonly Buffer[];

interface Syntax {
  readonly name: string;
  /** Whether a file may be in it. That is asked on every change, so it must be cheap. */
  covers(extension: string, head: string): boolean;
  /** Describes the first fault, with its line. Undefined if there is none. */
  findFault(content: Content, signal: AbortSignal): Promise<string | undefined>;
}

const HEAD_BYTES = 256;
const JSON_LINES = /^\.(?:jsonl|ndjson)$/;
/** Text in these may be valid JSON by chance, and need not stay so. */
const NOT_JSON = /^\.(?:jsonc|json5|ya?ml|toml|ini|[cm]?[jt]sx?|py|rb|md|txt|log)$/;

const loadJson = lazy(() => import("./json-fault.ts"));
const loadConfig = lazy(() => import("./config-fault.ts"));

/** A file is held to the first that covers it and that it was valid in. */
const SYNTAXES: readonly Syntax[] = [
  json("JSON Lines", (extension) => JSON_LINES.test(extension), { maxDocuments: Infinity }),
  json("JSON", mayBeJson, { maxDocuments: 1 }),
  json("JSON as Python writes it", mayBeJson, { maxDocuments: 1, allowNan: true }),
  json("JSON with comments", mayBeJsonc, { maxDocuments: 1, allowComments: true }),
  config("YAML", "yaml"),
  config("TOML", "toml"),
];

/** What to tell the caller, if a change leaves a file invalid that was valid before. */
export async function brokenSyntax(
  path: string,
  before: Content,
  after: Content,
  signal: AbortSignal,
): Promise<string | undefined> {
  const head = before[0]?.toString("utf8", 0, HEAD_BYTES) ?? "";
  for (const { name, covers, findFault } of SYNTAXES) {
    if (!covers(extname(path).toLowerCase(), head)) continue;
    const fault = await findFault(after, signal);
    if (!fault) return undefined;
    if (await findFault(before, signal)) continue;
    return `${path} was valid ${name}, and with this change it is not. ${fault}`;
  }
  return undefined;
}

function json(name: string, covers: Syntax["covers"], rules: JsonRules): Syntax {
  return {
    name,
    covers,
    findFault: async (content, signal) => (await loadJson()).jsonFault(content, rules, signal),
  };
}

function config(name: string, format: "yaml" | "toml"): Syntax {
  return {
    name,
    // Only a lock file is judged by its first line: `x = 1` is Python too.
    covers: (extension, head) =>
      configFormatOf(extension, extension === ".lock" ? head : "") === format,
    findFault: async (content, signal) => (await loadConfig()).configFault(content, format, signal),
  };
}

function mayBeJsonc(extension: string, head: string): boolean {
  const mayStartWithComment = /^(?:\.code-\w+)?$/.test(extension) && /^\s*\/[/*]/.test(head);
  return extension === ".jsonc" || mayStartWithComment || mayBeJson(extension, head);
}

/** It goes by many names, such as .babelrc and composer.lock. */
function mayBeJson(extension: string, head: string): boolean {
  return (
    /^\.(?:json|ipynb)$/.test(extension) || (/^\s*[[{]/.test(head) && !NOT_JSON.test(extension))
  );
}

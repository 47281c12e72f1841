/** `json` includes JSON with comments and trailing commas. */
export const CONFIG_FORMATS = ["json", "yaml", "toml"] as const;
export type ConfigFormat = (typeof CONFIG_FORMATS)[number];

const BY_EXTENSION: readonly [RegExp, ConfigFormat][] = [
  [/\.ya?ml$/i, "yaml"],
  [/\.toml$/i, "toml"],
  // A line of a log, such as "Error: no such file", must not pass for YAML.
  [/\.(?:json[cl]?|ndjson|log|txt|md|[ct]sv)$/i, "json"],
];
const FIRST_LINE = /^[ \t]*[^\s#].*/m;
const TOML_START =
  /^\s*(?:\[\[?\s*(?!true\b|false\b|null\b|NaN\b|Infinity\b)[A-Za-z_][^\],]*\]\]?\s*(?:#|$)|[\w.-]+\s*=)/;
const YAML_START = /^(?:%YAML|(?:---|-|[\w$][\w./-]*:)(?:\s|$))/;

/**
 * ```ts
 * configFormatOf("Cargo.lock", "version = 4\n"); // "toml"
 * ```
 * A file's extension decides. Else its first line does, where that is no JSON.
 */
export function configFormatOf(path: string, head = ""): ConfigFormat {
  const named = BY_EXTENSION.find(([extension]) => extension.test(path));
  if (named) return named[1];
  const line = FIRST_LINE.exec(head.replace(/^\uFEFF/, ""))?.[0] ?? "";
  if (TOML_START.test(line)) return "toml";
  return YAML_START.test(line) ? "yaml" : "json";
}

import type { ConfigFormat } from "@toolrail/codecs/config";
import {
  isEqual,
  isNumber,
  jsonPieces,
  numberText,
  parseJson,
  readJson,
  runPaced,
} from "@toolrail/codecs/json";
import {
  NumberLiteral,
  type OptionNames,
  Pacer,
  refuseUnknownOptions,
  ToolError,
} from "@toolrail/core";
import { changesBetween } from "./changes-between.ts";
import { deadEnd } from "./path/get-path.ts";
import { type Path, type PathSegment, parsePath } from "./path/parse-path.ts";
import { pathNotFound } from "./path/path-not-found.ts";
import { toStep } from "./path/path-steps.ts";

export interface EditOptions {
  /** `json` includes JSON with comments. */
  format: ConfigFormat;
  /** Which of several documents, counted from 0. Default: the only one that has the path. */
  document?: number | undefined;
  signal?: AbortSignal | undefined;
}

const OPTIONS: OptionNames<EditOptions> = { format: true, document: true, signal: true };

/** The file is parsed again for each part. Past this much in all, a value is replaced whole. */
const MAX_CHARS_IN_PARTS = 512 * 1024;

/** How far a path leads in one document. */
interface Reach {
  readonly document: number;
  readonly segments: readonly PathSegment[];
  /** The part that exists, with strings for keys and positive numbers for indexes. */
  readonly keys: readonly PathSegment[];
  readonly value: unknown;
}

/**
 * ```ts
 * await setPath("port: 80 # public\n", ".port", 8080, { format: "yaml" }); // port: 8080 # public
 * ```
 * Sets one value in the text of a JSON, YAML or TOML file, and keeps every other character. Missing
 * parents are made. `value` may be a function of the present value, which is `undefined` if missing.
 */
export async function setPath(
  text: string,
  path: Path,
  value: unknown,
  options: EditOptions,
): Promise<string> {
  refuseUnknownOptions("setPath", options, OPTIONS);
  const reach = await follow(text, path, options);
  const { segments, keys } = reach;
  const [next, ...deeper] = segments.slice(keys.length);
  const present = next === undefined ? reach.value : undefined;
  const wanted = typeof value === "function" ? value(present) : value;
  if (next === undefined) {
    if (isPresent(wanted, present)) return text;
    const json = jsonOf(wanted);
    return (
      (await applyInParts(text, reach, json, options)) ?? apply(text, reach, keys, json, options)
    );
  }
  if (typeof path === "string" && path.startsWith("/") && keys.length === 0)
    throw missing(
      reach,
      `Write a path as .a.b, not as /a/b. For a key with slashes, write .${path}`,
    );

  const parent = reach.value;
  if (parent === null) return apply(text, reach, keys, nested([next, ...deeper], wanted), options);
  const { key, index } = toStep(next);
  const appends = Array.isArray(parent) && index === parent.length;
  if (!appends && !(parent instanceof Map)) {
    const advice = Array.isArray(parent)
      ? `To append, use the index ${parent.length}.`
      : "Correct the path, or set that value whole.";
    throw missing(reach, advice);
  }
  return apply(
    text,
    reach,
    [...keys, appends ? parent.length : key],
    nested(deeper, wanted),
    options,
  );
}

/** Like `setPath`, but removes the key or element. A missing one is an error. */
export async function deletePath(text: string, path: Path, options: EditOptions): Promise<string> {
  refuseUnknownOptions("deletePath", options, OPTIONS);
  const reach = await follow(text, path, options);
  if (reach.keys.length < reach.segments.length)
    throw missing(reach, "Correct the path, unless it is deleted already.");
  if (reach.keys.length === 0)
    throw invalid("A whole document cannot be deleted.", "Name a key or an element.");
  return apply(text, reach, reach.keys, undefined, options);
}

/** Changes only the members that differ, so that the others keep their comments and layout. */
async function applyInParts(
  text: string,
  reach: Reach,
  json: string,
  options: EditOptions,
): Promise<string | undefined> {
  if (text.length + json.length > MAX_CHARS_IN_PARTS) return undefined;
  const wanted = parseJson(json, { exact: true });
  const changes = [...changesBetween(reach.value, wanted, reach.keys)];
  const isWhole = changes.every(({ path }) => path.length === reach.keys.length);
  if (isWhole || changes.length * text.length > MAX_CHARS_IN_PARTS) return undefined;
  const pacer = new Pacer(options.signal);
  let result = text;
  try {
    for (const { path, value } of changes) {
      result = await apply(
        result,
        reach,
        path,
        value === undefined ? value : jsonOf(value),
        options,
      );
      if (pacer.due) await pacer.pause();
    }
  } catch (error) {
    if (!ToolError.isInstance(error) || error.code !== "EDIT_REFUSED") throw error;
    return undefined;
  }
  // A YAML alias or merge key can make the parts add up to something else.
  const { value } = await follow(result, reach.keys, { ...options, document: reach.document });
  return isEqual(value, wanted) ? result : undefined;
}

async function apply(
  text: string,
  { document }: Reach,
  path: readonly PathSegment[],
  json: string | undefined,
  { format, signal }: EditOptions,
): Promise<string> {
  const { editConfig } = await import("@toolrail/codecs/config");
  return editConfig(text, format, { document, path, json }, signal);
}

async function follow(
  text: string,
  path: Path,
  { format, document, signal }: EditOptions,
): Promise<Reach> {
  const { readConfig } = await import("@toolrail/codecs/config");
  const segments = typeof path === "string" ? parsePath(path) : path;
  const json = format === "json" ? text : (await readConfig(text, format, signal)).json;
  const pacer = new Pacer(signal);
  const reaches: Reach[] = [];
  for await (const texts of readJson(json, { allowComments: true, signal })) {
    for (const each of texts) {
      reaches.push(
        reachIn(await runPaced(each.parse({ exact: true }), pacer), segments, reaches.length),
      );
    }
  }

  const longest = reaches.reduce((most, { keys }) => Math.max(most, keys.length), 0);
  const chosen = reaches.filter((each) =>
    document === undefined ? each.keys.length === longest : each.document === document,
  );
  if (chosen.length === 1) return chosen[0] as Reach;
  const numbers = chosen.slice(0, 20).map((each) => each.document);
  throw document === undefined
    ? invalid(
        `The file has ${reaches.length} documents, and the path fits several: ${numbers.join(", ")}.`,
        "Choose one with `document`, counted from 0.",
      )
    : invalid(
        `There is no document ${document}.`,
        `\`document\` goes from 0 to ${reaches.length - 1}.`,
      );
}

function reachIn(root: unknown, given: readonly PathSegment[], document: number): Reach {
  // The paths that a query gives start with $.
  const isFromQuery = given[0] === "$" && !(root instanceof Map && root.has("$"));
  const segments = isFromQuery ? given.slice(1) : given;
  const keys: PathSegment[] = [];
  let value = root;
  for (const { key, index } of segments.map(toStep)) {
    if (value instanceof Map && value.has(key)) {
      keys.push(key);
      value = value.get(key);
    } else if (Array.isArray(value) && index !== undefined && value.at(index) !== undefined) {
      keys.push(index < 0 ? value.length + index : index);
      value = value.at(index);
    } else break;
  }
  return { document, segments, keys, value };
}

/** A literal asks for its very digits, so that 3.10 replaces 3.1. */
function isPresent(wanted: unknown, present: unknown): boolean {
  if (wanted instanceof NumberLiteral && isNumber(present))
    return wanted.text === numberText(present);
  return isEqual(parseJson(jsonOf(wanted), { exact: true }), present);
}

/** The JSON of a value inside the containers that `segments` name. */
function nested(segments: readonly PathSegment[], value: unknown): string {
  return segments.reduceRight((json: string, segment) => {
    if (typeof segment === "string") return `{${JSON.stringify(segment)}:${json}}`;
    if (segment === 0) return `[${json}]`;
    throw invalid(
      `The array that would hold [${segment}] does not exist.`,
      "A new array starts with [0].",
    );
  }, jsonOf(value));
}

function jsonOf(value: unknown): string {
  if (value === undefined) throw invalid("There is no value to set.", "Give `value`.");
  return [...jsonPieces(value)].join("");
}

function missing({ segments, keys, value }: Reach, suggestion: string): ToolError {
  const { code, message } = pathNotFound(segments, deadEnd(keys.length, value));
  return new ToolError({ code, message, suggestion });
}

function invalid(message: string, suggestion: string): ToolError {
  return new ToolError({ code: "INVALID_ARGUMENTS", message, suggestion });
}

import { fileURLToPath, pathToFileURL } from "node:url";
import { configFormatOf, readConfig } from "@toolrail/codecs/config";
import { jsonPieces, readJson, runPaced } from "@toolrail/codecs/json";
import { decodeText } from "@toolrail/codecs/text";
import { type Pacer, ToolError } from "@toolrail/core";
import { type Sandbox, withFile } from "@toolrail/validators";

export interface SchemaSource {
  json: string;
  /** What its relative references start from. */
  url: string;
}

/** A schema that is given as a value, as JSON text, or as the path of a file. */
export async function openSchema(
  schema: unknown,
  sandbox: Sandbox,
  pacer: Pacer,
): Promise<SchemaSource> {
  if (typeof schema === "string" && !/^\s*\{/.test(schema)) return readSchemaFile(schema, sandbox);
  let json = "";
  for (const piece of typeof schema === "string" ? [schema] : jsonPieces(schema)) {
    json += piece;
    if (pacer.due) await pacer.pause();
  }
  return { json, url: pathToFileURL(`${sandbox.paths.baseDir}/(schema)`).href };
}

/**
 * The schema that a `$ref` names, if it is a file in the sandbox. An address beside the root's
 * `$id` stands for the file beside the root's file.
 */
export async function openReference(
  address: string,
  root: { url: string; id: string },
  sandbox: Sandbox,
): Promise<SchemaSource> {
  const metaSchema = await findMetaSchema(address);
  if (metaSchema) return { json: JSON.stringify(metaSchema), url: address };
  const home = root.id.slice(0, root.id.lastIndexOf("/") + 1);
  const url = new URL(address.startsWith(home) ? address.slice(home.length) : address, root.url);
  if (url.protocol !== "file:" || url.host !== "") throw remoteSchema(address);
  return readSchemaFile(fileURLToPath(url), sandbox);
}

/** The schema as `exact` values. */
export async function parseSchema({ json }: SchemaSource, pacer: Pacer): Promise<unknown> {
  const documents: unknown[] = [];
  try {
    for await (const texts of readJson(json, { allowNan: false })) {
      for (const text of texts) {
        if (documents.length > 0)
          throw invalidSchema(`a second document starts at line ${text.line}`, "Give one schema.");
        documents.push(await runPaced(text.parse({ exact: true }), pacer));
      }
    }
  } catch (cause) {
    const { code, message, suggestion } = ToolError.from(cause);
    throw code === "INVALID_JSON" ? invalidSchema(message, suggestion, cause) : cause;
  }
  return documents[0];
}

export function invalidSetting(pointer: string, wanted: string): ToolError {
  return invalidSchema(
    `${pointer} must be ${wanted}`,
    "Correct it. Drafts 07 and 2020-12 are understood.",
  );
}

export function invalidSchema(problem: string, suggestion: string, cause?: unknown): ToolError {
  const message = `The schema cannot be used: ${problem.replace(/\.$/, "")}.`;
  return new ToolError({ code: "INVALID_SCHEMA", message, suggestion, cause });
}

/** The drafts' own schemas are never fetched: Ajv carries a copy. */
async function findMetaSchema(address: string): Promise<unknown> {
  if (!/^https?:\/\/json-schema\.org\//.test(address)) return undefined;
  const [{ Ajv }, { Ajv2020 }] = await Promise.all([import("ajv"), import("ajv/dist/2020.js")]);
  return (new Ajv().schemas[address] ?? new Ajv2020().schemas[address])?.schema;
}

function readSchemaFile(path: string, sandbox: Sandbox): Promise<SchemaSource> {
  if (/^https?:\/\//i.test(path)) throw remoteSchema(path);
  return withFile(sandbox.paths, path, async (file) => {
    const { text } = await decodeText(file.readAll(sandbox.maxReadBytes));
    const format = configFormatOf(path);
    const json = format === "json" ? text : (await readConfig(text, format)).json;
    return { json, url: pathToFileURL(file.realPath).href };
  });
}

function remoteSchema(address: string): ToolError {
  return invalidSchema(
    `it needs ${address}, and nothing remote is fetched`,
    "Save that schema as a file, and refer to it by its relative path.",
  );
}

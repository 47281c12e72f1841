import { fileURLToPath, pathToFileURL } from "node:url";
import { decodeText } from "@toolrail/codecs/text";
import { ToolError, toJson } from "@toolrail/core";
import { type Sandbox, withFile } from "@toolrail/validators";

export interface SchemaSource {
  json: string;
  /** What its relative references start from. */
  url: string;
}

/** A schema that is given as a value, as JSON text, or as the path of a file. */
export function openSchema(
  schema: unknown,
  sandbox: Sandbox,
): SchemaSource | Promise<SchemaSource> {
  if (typeof schema === "string" && !/^\s*\{/.test(schema)) return readSchemaFile(schema, sandbox);
  const json = typeof schema === "string" ? schema : toJson(schema);
  return { json, url: pathToFileURL(`${sandbox.paths.baseDir}/(schema)`).href };
}

/**
 * The schema that a `$ref` names, if it is a file in the sandbox. An address beside the root's
 * `$id` stands for the file beside the root's file.
 */
export function openReference(
  address: string,
  root: { url: string; id: unknown },
  sandbox: Sandbox,
): Promise<SchemaSource> {
  const home = typeof root.id === "string" ? root.id.replace(/[^/]*$/, "") : undefined;
  const isBesideRoot = home !== undefined && address.startsWith(home);
  const url = new URL(isBesideRoot ? address.slice(home.length) : address, root.url);
  if (url.protocol !== "file:" || url.host !== "") throw remoteSchema(address);
  return readSchemaFile(fileURLToPath(url), sandbox);
}

export function invalidSchema(problem: string, suggestion: string, cause?: unknown): ToolError {
  const message = `The schema cannot be used: ${problem.replace(/\.$/, "")}.`;
  return new ToolError({ code: "INVALID_SCHEMA", message, suggestion, cause });
}

function readSchemaFile(path: string, sandbox: Sandbox): Promise<SchemaSource> {
  if (/^https?:\/\//i.test(path)) throw remoteSchema(path);
  return withFile(sandbox.paths, path, async (file) => {
    const { text } = await decodeText(file.readAll(sandbox.maxReadBytes));
    return { json: text, url: pathToFileURL(file.realPath).href };
  });
}

function remoteSchema(address: string): ToolError {
  return invalidSchema(
    `it needs ${address}, and nothing remote is fetched`,
    "Save that schema as a file, and refer to it by its relative path.",
  );
}

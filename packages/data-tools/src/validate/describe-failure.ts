import { formatPath, type PathSegment } from "@toolrail/object-path";
import type { ErrorObject } from "ajv";
import type { ExactNumbers } from "./exact-numbers.ts";
import type { SchemaFailure } from "./schema-violation-error.ts";

const MAX_VALUES_CHARS = 200;
const STAND_IN = /[\d.]+e[+-]\d{3}/g;

/** One of Ajv's errors, at a path that `object_getattr` takes, with what Ajv's message leaves out. */
export function describeFailure(
  error: ErrorObject,
  document: unknown,
  numbers: ExactNumbers,
): Omit<SchemaFailure, "line"> {
  const { keyword, params, propertyName } = error;
  const segments = segmentsOf(error.instancePath, document);
  const unwanted = params.additionalProperty ?? params.unevaluatedProperty;
  const key: string | undefined = unwanted ?? propertyName ?? params.propertyName;
  if (key !== undefined) segments.push(key);

  let message = error.message ?? keyword;
  if (unwanted !== undefined || keyword === "false schema") message = "is not allowed";
  else if (keyword === "const") message = `must be ${excerpt(params.allowedValue)}`;
  else if (keyword === "enum") message = `must be one of ${excerpt(params.allowedValues)}`;
  if (propertyName !== undefined) message = `its name ${message}`;
  message = message.replace(STAND_IN, (standIn) => numbers.literal(Number(standIn)));
  return { path: formatPath(segments), keyword, message };
}

/** A JSON Pointer does not say whether "0" is an index or a key, but the document does. */
function segmentsOf(pointer: string, document: unknown): PathSegment[] {
  let parent = document;
  return pointer
    .split("/")
    .slice(1)
    .map((token) => {
      const key = token.replaceAll("~1", "/").replaceAll("~0", "~");
      const segment = Array.isArray(parent) ? Number(key) : key;
      parent = (parent as Record<string, unknown>)[key];
      return segment;
    });
}

function excerpt(value: unknown): string {
  const json = JSON.stringify(value);
  return json.length > MAX_VALUES_CHARS ? `${json.slice(0, MAX_VALUES_CHARS)}…` : json;
}

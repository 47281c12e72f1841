import { parseJson } from "@toolrail/codecs/json";
import { type JsonSchema, ToolError } from "@toolrail/core";
import { type Flag, typesOf } from "./flag.ts";
import { usageError } from "./usage-error.ts";

/** What was typed for a flag, as its schema's type. For a list, the elements to add. */
export function flagValue(flag: Flag, text: string): unknown {
  const { element, schema } = flag;
  if (!element) return checked(flag, convert(schema, text));
  // As with SQL parameters, which are a list or an object of names.
  if (text.startsWith("{") && typesOf(schema).includes("object"))
    return convert({ type: "object" }, text);
  // Strings are taken literally, as `[1]` may well be a file name or a glob.
  if (typesOf(element).join() === "string") return [text];
  const whole = text.startsWith("[") && convert(wantsJson(element) ? schema : {}, text);
  return Array.isArray(whole) ? whole : [convert(element, text)];
}

/** Text that does not fit stays a string, for the schema to refuse in its own words. */
function convert(schema: JsonSchema, text: string): unknown {
  const types = typesOf(schema).filter((type) => type !== "null");
  if (types.join() === "string") return text;
  // Where a path may stand for an object, 2024 is the name of a file.
  if (types.join() === "string,object" && !text.startsWith("{")) return text;
  if (types.every((type) => type === "number" || type === "integer")) {
    return text.trim() === "" || Number.isNaN(Number(text)) ? text : Number(text);
  }
  try {
    const value = parseJson(text, { allowNan: /^\s*[[{]/.test(text) });
    // `1.10` may be a version, and as a number it would come back as 1.1.
    return typeof value === "number" && types.includes("any") && String(value) !== text
      ? text
      : value;
  } catch (error) {
    if (wantsJson(schema) && /^[[{]/.test(text)) throw usageError(ToolError.from(error).message);
    return text;
  }
}

function wantsJson(schema: JsonSchema): boolean {
  return typesOf(schema).every((type) => ["object", "array", "null"].includes(type));
}

/** The command line's own flags have no zod schema behind them. */
function checked({ owner, name, schema }: Flag, value: unknown): unknown {
  if (owner !== "standard") return value;
  if (schema.enum && !schema.enum.includes(value as string)) {
    throw usageError(`--${name} takes one of: ${schema.enum.join(", ")}.`);
  }
  if (schema.type === "number" && !(typeof value === "number" && value >= 0)) {
    throw usageError(`--${name} takes a number, 0 or more.`);
  }
  return value;
}

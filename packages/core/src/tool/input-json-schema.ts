import { dereference, isRecord, type JsonSchema } from "../schema/input-schema.ts";
import { normalizeInput } from "../schema/normalize-input.ts";
import type { AnyTool } from "./tool.ts";

export interface InputJsonSchema extends JsonSchema {
  type: "object";
  properties: Record<string, JsonSchema>;
}

/** A tool's arguments as JSON Schema: what models, flags and the reference are made from. */
export function inputJsonSchema(tool: Pick<AnyTool, "input">): InputJsonSchema {
  const schema = normalizeInput(tool).jsonSchema();
  // Pydantic, for one, writes every enum as a reference, and a flag needs to know its type.
  const resolve = (field: JsonSchema): JsonSchema => {
    if (!isRecord(field)) return field;
    const anyOf = Array.isArray(field.anyOf) && field.anyOf.map(resolve);
    return dereference(schema, { ...field, ...(anyOf && { anyOf }) });
  };
  const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [
    name,
    resolve(field as JsonSchema),
  ]);
  return { ...schema, type: "object", properties: Object.fromEntries(fields) };
}

type ModelView = Pick<AnyTool, "ownerOnly" | "forModel">;

/** What a model is shown: the same without the `ownerOnly` arguments, and as `forModel` has it. */
export function modelJsonSchema(tool: Pick<AnyTool, "input"> & ModelView): InputJsonSchema {
  const schema = normalizeInput(tool).jsonSchema() as InputJsonSchema;
  if (!tool.ownerOnly?.length && !tool.forModel) return schema;
  const hidden = hiddenFromModel(tool);
  const isShown = (name: string): boolean => !hidden.includes(name);
  const fields = Object.entries(schema.properties)
    .filter(([name]) => isShown(name))
    .map(([name, field]) => [name, describedAs(field, tool.forModel?.[name])]);
  return {
    ...schema,
    properties: Object.fromEntries(fields),
    ...(schema.required && { required: schema.required.filter(isShown) }),
  };
}

/** The arguments that a model is not told of, by its schema or by an error. */
export function hiddenFromModel({ ownerOnly = [], forModel = {} }: ModelView): string[] {
  return [...ownerOnly, ...Object.keys(forModel).filter((name) => forModel[name] === false)];
}

function describedAs(field: JsonSchema, description: string | false | undefined): JsonSchema {
  if (typeof description !== "string") return field;
  const { description: _, ...rest } = field;
  return description === "" ? rest : { ...rest, description };
}

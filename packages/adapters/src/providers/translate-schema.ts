import { parseJson } from "@toolrail/codecs/json";
import { isRecord, type JsonSchema, resolveReference } from "@toolrail/core";
import type { Dialect } from "./dialects.ts";

/** OpenAI takes ten levels, 5,000 properties and 1,000 enum values. */
const MAX_DEPTH = 8;
const MAX_SIZE = 1000;
const CONSTRAINT =
  /^(default|enum|format|pattern|multipleOf|uniqueItems|(min|max)(imum|Length|Items)|exclusiveM(in|ax)imum)$/;

export interface Translation {
  readonly schema: JsonSchema;
  /** Turns what a model wrote for `schema` into what the original schema describes. */
  restore(value: unknown): unknown;
}

interface Field extends Translation {
  readonly isJsonText?: boolean;
  readonly takesNull?: boolean;
}

interface Place {
  readonly root: JsonSchema;
  readonly dialect: Dialect;
  readonly depth: number;
  /** The references being followed, to notice recursion. */
  readonly references: readonly string[];
  readonly totals: { size: number; isFaithful: boolean };
}

/**
 * An object's schema in a provider's dialect. A value that the dialect cannot describe, such as a
 * map or a tuple, is asked for as JSON text. `isFaithful` is false if some call has no spelling.
 */
export function translateSchema(
  root: JsonSchema,
  dialect: Dialect,
): Translation & { isFaithful: boolean } {
  const totals = { size: 0, isFaithful: !isOpen(root) };
  const translation = translateObject(root, { root, dialect, depth: 0, references: ["#"], totals });
  return { ...translation, isFaithful: totals.isFaithful && totals.size <= MAX_SIZE };
}

function translate(given: unknown, place: Place): Field {
  const schema: JsonSchema = isRecord(given) ? given : {};
  const { $ref, allOf, ...rest } = schema;
  place.totals.size += 1 + (schema.enum?.length ?? 0);
  if (place.depth > MAX_DEPTH || place.totals.size > MAX_SIZE) return asJsonText(schema);
  if ($ref) {
    const target = resolveReference(place.root, $ref);
    if (place.references.includes($ref)) return asJsonText({ ...(target as object), ...rest });
    const references = [...place.references, $ref];
    return translate({ ...(target as object), ...rest }, { ...place, references });
  }
  if (allOf) {
    return allOf.length === 1 ? translate({ ...allOf[0], ...rest }, place) : asJsonText(schema);
  }

  const forms = formsOf(schema);
  if (!forms) return translateSingle(schema, place);
  const others = forms.filter(({ type }) => type !== "null");
  const union = translateUnion(others, place);
  if (!union || union.isJsonText) return asJsonText(schema);
  const takesNull = others.length < forms.length;
  const described = withDescription(union.schema, [
    schema.description,
    union.schema.description,
    noteOf(schema.default === undefined ? [] : [["default", schema.default]]),
  ]);
  return {
    schema: takesNull ? place.dialect.orNull(described) : described,
    restore: union.restore,
    takesNull: takesNull || Boolean(union.takesNull),
  };
}

/** The alternatives of a union, however it is spelt. */
function formsOf(schema: JsonSchema): JsonSchema[] | undefined {
  const { anyOf, oneOf, description: _, default: __, const: only, ...shared } = schema;
  const union = anyOf ?? oneOf;
  if (union) return union.map((form) => ({ ...shared, ...form }));
  const listed = only === undefined ? schema.enum : [only];
  if (listed && (only !== undefined || typeof schema.type !== "string")) {
    return [...new Set(listed.map(typeOf))].map((type) => ({
      type,
      enum: listed.filter((value) => typeOf(value) === type),
    }));
  }
  const types: unknown = schema.type;
  return Array.isArray(types) ? types.map((type) => ({ ...shared, type })) : undefined;
}

function translateUnion(forms: JsonSchema[], place: Place): Field | undefined {
  const fields = forms.map((form) => translate(form, place));
  if (fields.length <= 1) return fields[0];
  if (fields.some(({ isJsonText }) => isJsonText)) return undefined;
  const schemas = fields.map(({ schema }) => schema);
  if (schemas.every((schema) => schema.type === "string" && schema.enum)) {
    return {
      schema: { type: "string", enum: schemas.flatMap((each) => each.enum ?? []) },
      restore: same,
    };
  }
  if (place.dialect.hasUnions) {
    return {
      schema: { anyOf: schemas },
      restore: (value) =>
        (fields.find(({ schema }) => isShapeOf(schema, value))?.restore ?? same)(value),
      takesNull: fields.some(({ takesNull }) => takesNull),
    };
  }
  // Of "one or a list", the list can say both.
  return fields.find(({ schema: { items } }) => {
    const isItem = (other: JsonSchema): boolean => isRecord(items) && items.type === other.type;
    return schemas.length === 2 && schemas.some(isItem);
  });
}

function translateSingle(schema: JsonSchema, place: Place): Field {
  const { type, items } = schema;
  const inner = { ...place, depth: place.depth + 1 };
  let translation: Translation = { schema: { type }, restore: same };
  if (type === "object") {
    if (isOpen(schema) || Object.keys(schema.properties ?? {}).length === 0)
      return asJsonText(schema);
    translation = translateObject(schema, inner);
  } else if (type === "array") {
    if (Array.isArray(items) || schema.prefixItems) return asJsonText(schema);
    const item = translate(items, inner);
    translation = {
      schema: { type, items: item.schema },
      restore: (value) => (Array.isArray(value) ? value.map(item.restore) : value),
    };
  } else if (type === undefined || type === "null") return asJsonText(schema);

  const constraints = Object.entries(schema).filter(([keyword]) => CONSTRAINT.test(keyword));
  const kept = constraints.filter(([keyword, value]) => place.dialect.keeps(keyword, value));
  const note = noteOf(constraints.filter((constraint) => !kept.includes(constraint)));
  const constrained = { ...translation.schema, ...Object.fromEntries(kept) };
  return { ...translation, schema: withDescription(constrained, [schema.description, note]) };
}

function translateObject(schema: JsonSchema, place: Place): Translation {
  const { dialect } = place;
  const fields = new Map<string, Field>();
  const required = new Set(schema.required);
  const isNullForAbsent = (name: string): boolean => dialect.requiresAll && !required.has(name);
  const properties = Object.entries(schema.properties ?? {}).map(([name, given]) => {
    const field = translate(given, place);
    fields.set(name, field);
    if (!isNullForAbsent(name)) return [name, field.schema];
    // "Leave the note alone" and "clear the note" would both be null.
    if (field.takesNull && (given as JsonSchema).default !== null) place.totals.isFaithful = false;
    return [name, field.takesNull ? field.schema : dialect.orNull(field.schema)];
  });
  if ([...required].some((name) => !fields.has(name))) place.totals.isFaithful = false;

  return {
    schema: {
      type: "object",
      properties: Object.fromEntries(properties),
      required: [...fields.keys()].filter((name) => dialect.requiresAll || required.has(name)),
      ...(dialect.requiresAll && { additionalProperties: false }),
    },
    restore(value) {
      if (!isRecord(value)) return value;
      const given = Object.entries(value).filter(
        ([name, each]) => each !== null || !fields.has(name) || !isNullForAbsent(name),
      );
      return Object.fromEntries(
        given.map(([name, each]) => [name, (fields.get(name)?.restore ?? same)(each)]),
      );
    },
  };
}

function asJsonText({ description, ...schema }: JsonSchema): Field {
  const shape = Object.keys(schema).length > 0 ? ` that fits ${JSON.stringify(schema)}` : "";
  return {
    schema: withDescription({ type: "string" }, [description, `Write it as JSON text${shape}.`]),
    isJsonText: true,
    restore(value) {
      try {
        return typeof value === "string" ? parseJson(value) : value;
      } catch {
        // A text without its quotes. The toolkit judges whether one will do.
        return value;
      }
    },
  };
}

function isOpen({ properties = {}, additionalProperties, patternProperties }: JsonSchema): boolean {
  const isUnlisted = additionalProperties === undefined && Object.keys(properties).length === 0;
  return isUnlisted || Boolean(additionalProperties || patternProperties);
}

/** Tells a union's members apart, by type, by their fields and by those fields' listed values. */
function isShapeOf({ type, properties = {} }: JsonSchema, value: unknown): boolean {
  if (type !== typeOf(value)) return false;
  return Object.entries(isRecord(value) ? value : {}).every(([name, each]) => {
    const field = properties[name];
    return typeof field === "object" && (field.enum?.includes(each as string) ?? true);
  });
}

function typeOf(value: unknown): NonNullable<JsonSchema["type"]> {
  return value === null ? "null" : Array.isArray(value) ? "array" : (typeof value as "string");
}

function noteOf(constraints: [string, unknown][]): string {
  const notes = constraints.map(([keyword, value]) => `${keyword}: ${JSON.stringify(value)}`);
  return notes.length > 0 ? `(${notes.join(", ")})` : "";
}

function withDescription(schema: JsonSchema, texts: (string | undefined)[]): JsonSchema {
  const description = texts.filter(Boolean).join(" ");
  return description ? { ...schema, description } : schema;
}

function same(value: unknown): unknown {
  return value;
}

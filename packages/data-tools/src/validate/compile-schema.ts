import { parseJson } from "@toolrail/codecs/json";
import { lazy, ToolError } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import type { AnySchemaObject, Options, ValidateFunction } from "ajv";
import { createAjv, type Draft } from "./create-ajv.ts";
import { ExactNumbers } from "./exact-numbers.ts";
import { invalidSchema, openReference, openSchema, type SchemaSource } from "./schema-source.ts";

const MAX_KEPT_SCHEMAS = 32;
const DRAFTS: readonly (readonly [RegExp, Draft])[] = [
  [/^https?:\/\/json-schema\.org\/draft-0[67]\/schema#?$/, "draft-07"],
  [/^https?:\/\/json-schema\.org\/draft\/2020-12\/schema#?$/, "2020-12"],
];
/** The address of "the latest draft", which generators such as GenSON write. */
const ANY_DRAFT = /^https?:\/\/json-schema\.org\/schema#?$/;
const HOLDS_DATA = /^(?:const|default|enum|examples?)$/;

export interface CompiledSchema {
  /** Stops at the first failure. */
  readonly accepts: ValidateFunction;
  /** Finds every failure, which is slower, so it is compiled only when there is one. */
  examiner(): Promise<ValidateFunction>;
  /** For parsing documents. */
  readonly numbers: ExactNumbers;
  /** It has regular expressions or references, either of which can take exponential time. */
  readonly mayRunAway: boolean;
}

/** By their text. Compiling takes a thousand times as long as checking a small document. */
const kept = new Map<string, CompiledSchema>();

export async function compileSchema(schema: unknown, sandbox: Sandbox): Promise<CompiledSchema> {
  const source = await openSchema(schema, sandbox);
  const known = kept.get(source.json);
  if (known) return known;

  const references = new Map<string, AnySchemaObject>();
  const compiled = await compile(source, references, sandbox).catch((cause: unknown) => {
    if (ToolError.isInstance(cause)) throw cause;
    throw invalidSchema(
      problemOf(cause, source.url),
      "Correct it. Drafts 07 and 2020-12 are understood.",
      cause,
    );
  });
  // Other files may change, and another sandbox may not allow them.
  if (references.size === 0) kept.set(source.json, compiled);
  if (kept.size > MAX_KEPT_SCHEMAS) kept.delete(kept.keys().next().value as string);
  return compiled;
}

/** Ajv's words, without the address that it knows the schema by. */
function problemOf(cause: unknown, url: string): string {
  return ToolError.from(cause)
    .message.replace(/^AnySchema .* is loaded but |^schema is invalid: /, "")
    .replaceAll(url, "")
    .replace(/\bdata\//g, "#/");
}

async function compile(
  { json, url }: SchemaSource,
  references: Map<string, AnySchemaObject>,
  sandbox: Sandbox,
): Promise<CompiledSchema> {
  const schemaNumbers = new ExactNumbers();
  const numbers = new ExactNumbers(schemaNumbers);
  const { schema: root, draft: declared } = parseSchema(json, schemaNumbers);
  const draft = declared ?? likelyDraft(root);
  const texts = [json];

  async function loadSchema(address: string): Promise<AnySchemaObject> {
    const known = references.get(address);
    if (known) return known;
    const source = await openReference(address, { url, id: root.$id }, sandbox);
    const { schema, draft: itsDraft = draft } = parseSchema(source.json, schemaNumbers);
    if (itsDraft !== draft) {
      throw invalidSchema(
        `it is read as ${draft}, but ${address} is ${itsDraft}`,
        "Give both the same $schema.",
      );
    }
    references.set(address, schema);
    texts.push(source.json);
    return schema;
  }

  function compileWith(options: Options): Promise<ValidateFunction> {
    return createAjv(draft, numbers, { loadSchema, ...options }).compileAsync({
      $id: url,
      ...root,
    });
  }

  const accepts = await compileWith({});
  return {
    accepts,
    examiner: lazy(() => compileWith({ allErrors: true, validateSchema: false })),
    numbers,
    mayRunAway: texts.some((text) => /"(?:pattern|format|\$ref|\$dynamicRef)/.test(text)),
  };
}

/** Only the older draft has lists of `items`, and only the newer one knows `prefixItems`. */
function likelyDraft(schema: AnySchemaObject): Draft {
  const rules = JSON.stringify(schema, (key, value) => (HOLDS_DATA.test(key) ? undefined : value));
  return rules.includes('"items":[') && !rules.includes('"prefixItems":') ? "draft-07" : "2020-12";
}

function parseSchema(
  json: string,
  numbers: ExactNumbers,
): { schema: AnySchemaObject; draft?: Draft | undefined } {
  const parsed = parseJsonOrExplain(json, numbers);
  if (typeof parsed === "boolean") return { schema: { allOf: [parsed] } };
  if (typeof parsed !== "object" || parsed === null || Array.isArray(parsed)) {
    throw invalidSchema(
      "it is neither an object nor a boolean",
      "Give the schema first, then the data.",
    );
  }
  // Ajv passes over such a property, so its rules would go unchecked.
  if (JSON.stringify(parsed).includes('"__proto__":')) {
    throw invalidSchema(
      'it has a key named "__proto__"',
      'Use patternProperties with "^__proto__$".',
    );
  }
  // With Ajv's own $async, the verdict would be a promise.
  const { $schema, $async: _, ...schema } = parsed as AnySchemaObject;
  if ($schema === undefined || ANY_DRAFT.test($schema)) return { schema };
  const draft = DRAFTS.find(([address]) => address.test($schema))?.[1];
  if (draft) return { schema, draft };
  throw invalidSchema(
    `its $schema is ${JSON.stringify($schema)}`,
    "Use http://json-schema.org/draft-07/schema# or https://json-schema.org/draft/2020-12/schema.",
  );
}

function parseJsonOrExplain(json: string, numbers: ExactNumbers): unknown {
  try {
    // For its errors, which name the line and the column.
    parseJson(json, { allowNan: false });
  } catch (cause) {
    const { message, suggestion } = ToolError.from(cause);
    throw invalidSchema(message, suggestion, cause);
  }
  return numbers.parse(json);
}

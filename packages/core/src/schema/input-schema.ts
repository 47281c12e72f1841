import { unescape as percentDecode } from "node:querystring";
import type * as z from "zod";

/** What a tool's arguments can be declared with. */
export type InputSchema = StandardSchema | PlainJsonSchema;

export type JsonSchema = z.core.JSONSchema.JSONSchema;

/** Loose, so that a schema from a JSON file or another library's types fits without a cast. */
export interface PlainJsonSchema {
  readonly type?: unknown;
  readonly "~standard"?: never;
  readonly [keyword: string]: Untyped;
}

/** The parts of Standard Schema and Standard JSON Schema (standardschema.dev) that are used here. */
export interface StandardSchema<Input = unknown, Output = Input> {
  readonly "~standard": {
    readonly version: 1;
    readonly vendor: string;
    readonly validate: (value: unknown) => Validation<Output> | Promise<Validation<Output>>;
    readonly types?: { readonly input: Input; readonly output: Output } | undefined;
    readonly jsonSchema?: { readonly input: (options: { target: "draft-2020-12" }) => object };
  };
}

export type Validation<Output = unknown> =
  { readonly value: Output; readonly issues?: undefined } | { readonly issues: readonly Issue[] };

export interface Issue {
  readonly message: string;
  readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined;
}

/** The arguments as a caller gives them. */
export type SchemaInput<Schema> = Schema extends { _zod: { input: Untyped } }
  ? Schema["_zod"]["input"]
  : TypesOf<Schema>["input"];

/** The arguments as the tool gets them. zod's own type keeps code that is generic in it compiling. */
export type SchemaOutput<Schema> = Schema extends { _zod: { output: Untyped } }
  ? Schema["_zod"]["output"]
  : TypesOf<Schema>["output"];

type TypesOf<Schema> = Schema extends StandardSchema
  ? NonNullable<Schema["~standard"]["types"]>
  : Record<"input" | "output", Record<string, unknown>>;

// biome-ignore lint/suspicious/noExplicitAny: interfaces and zod's types fit nothing narrower.
type Untyped = any;

/** The keys that lead to the place of an issue. */
export function pathOf({ path = [] }: Issue): string[] {
  return Array.from(path, (step) => String(typeof step === "object" ? step.key : step));
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** What a `$ref` such as "#/$defs/address" points to. */
export function resolveReference(root: object, reference: string): unknown {
  return pointerSteps(reference).reduce<unknown>((node, step) => Object(node)[step], root);
}

export function pointerSteps(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((step) => percentDecode(step).replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** A schema with the keywords of its `$ref` in place of that. Its own come first. */
export function dereference(root: object, schema: JsonSchema): JsonSchema {
  const { $ref, ...own } = schema;
  const target =
    typeof $ref === "string" && $ref.startsWith("#") ? resolveReference(root, $ref) : undefined;
  return isRecord(target) ? { ...target, ...own } : schema;
}

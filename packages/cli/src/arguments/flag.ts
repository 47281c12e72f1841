import type { JsonSchema } from "@toolrail/core";

/** Whose argument a flag sets: the tool's, the toolkit loader's, or the command line's own. */
type FlagOwner = "args" | "settings" | "standard";

export interface Flag {
  /** As in the schema: `createBackup`. */
  field: string;
  /** As typed, without dashes: `create-backup`. */
  name: string;
  owner: FlagOwner;
  schema: JsonSchema;
  required: boolean;
  /** It takes no value, and has a `--no-` form. */
  isSwitch: boolean;
  /** For a list: the schema of an element. The flag is then repeatable. */
  element: JsonSchema | undefined;
}

export function flagsOf({ properties = {}, required = [] }: JsonSchema, owner: FlagOwner): Flag[] {
  return Object.entries(properties).map(([field, property]) => {
    const schema = typeof property === "object" ? property : {};
    const list = alternatives(schema).find(({ type }) => type === "array");
    const items = typeof list?.items === "object" && !Array.isArray(list.items) ? list.items : {};
    return {
      field,
      name: field.replace(/(?<=[a-z\d])(?=[A-Z])|_/g, "-").toLowerCase(),
      owner,
      schema,
      required: required.includes(field),
      isSwitch:
        typesOf(schema)
          .filter((type) => type !== "null")
          .join() === "boolean",
      element: list && items,
    };
  });
}

/** The flag that `typed` spells, in its plain or its `--no-` form. */
export function flagNamed(typed: string, flags: readonly Flag[]): Flag | undefined {
  return (
    flags.find(({ name }) => typed === `--${name}`) ??
    flags.find(({ name, isSwitch }) => isSwitch && typed === `--no-${name}`)
  );
}

/** The branches of a union, or the schema itself. */
export function alternatives(schema: JsonSchema): JsonSchema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(alternatives) ?? [schema];
}

/** The JSON types that a schema admits; "any" where it does not say. */
export function typesOf(schema: JsonSchema): string[] {
  return [...new Set(alternatives(schema).flatMap(({ type }) => type ?? "any"))];
}

/** The form that changes something: `--no-strict` for a switch that is on by default. */
export function spelling({ name, isSwitch, schema }: Flag): string {
  return isSwitch && schema.default === true ? `--no-${name}` : `--${name}`;
}

/** Every form worth offering. A switch without a default has two. */
export function spellings(flag: Flag): string[] {
  const isUndecided = flag.isSwitch && flag.owner === "args" && flag.schema.default === undefined;
  return isUndecided ? [spelling(flag), `--no-${flag.name}`] : [spelling(flag)];
}

export function placeholder({ name }: Flag): string {
  return name.replaceAll("-", "_").toUpperCase();
}

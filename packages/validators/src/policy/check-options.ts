import { inspect } from "node:util";
import { refuseUnknownOptions } from "@toolrail/core";
import { invalidConfig } from "../errors/invalid-config.ts";
import type { PolicyOptions } from "./resolve-policy.ts";

const isList = (value: unknown): boolean =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

const TYPES = {
  string: ["a string", (value) => typeof value === "string"],
  boolean: ["true or false", (value) => typeof value === "boolean"],
  list: ['a list of strings, as ["…"]', isList],
  stringOrList: [
    'a string or a list of them, as ["…"]',
    (value) => typeof value === "string" || isList(value),
  ],
  signal: ["an AbortSignal", (value) => value instanceof AbortSignal],
  booleanOrList: [
    'true, false or a list of strings, as ["…"]',
    (value) => typeof value === "boolean" || isList(value),
  ],
  limit: ["a number from 1 to Infinity", (value) => typeof value === "number" && value >= 1],
} satisfies Record<string, [description: string, fits: (value: unknown) => boolean]>;

/** Every option's type. As a record, so that the compiler notices one that is left out. */
export type OptionTypes<Options = Record<string, unknown>> = Record<
  keyof Options,
  keyof typeof TYPES
>;

export const POLICY_OPTIONS: OptionTypes<PolicyOptions> = {
  baseDir: "string",
  allow: "list",
  deny: "list",
  readOnly: "booleanOrList",
  allowedExtensions: "list",
  blockedExtensions: "list",
  stateDir: "string",
};

/** An option that is misspelt or mistyped would leave the sandbox wider than its owner believes. */
export function checkOptions(subject: string, options: object, types: OptionTypes): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw invalidConfig(
      `${subject} takes an object of options, not ${shown(options)}.`,
      `Name each one. It takes ${Object.keys(types).join(", ")}.`,
    );
  }
  const names = Object.keys(types).map((name) => [name, true]);
  refuseUnknownOptions(subject, options, Object.fromEntries(names));
  for (const [name, type] of Object.entries(types)) {
    const value: unknown = Reflect.get(options, name);
    const [description, fits] = TYPES[type];
    if (value === undefined || fits(value)) continue;
    throw invalidConfig(
      `The ${name} option of ${subject} is ${shown(value)}.`,
      `Give ${description}.`,
    );
  }
}

function shown(value: unknown): string {
  return inspect(value, { breakLength: Number.POSITIVE_INFINITY });
}

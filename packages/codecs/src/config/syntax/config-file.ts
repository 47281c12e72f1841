import { ToolError } from "@toolrail/core";
import type { Splice } from "./splices.ts";

export type Key = string | number;

/** Where a change goes. All of the path but its last key exists, and no index is negative. */
export interface Place {
  /** Which of the file's documents, counted from 0. */
  readonly document: number;
  readonly path: readonly Key[];
}

export interface ConfigEdit extends Place {
  /** The new value as JSON. Without it, the value is deleted. */
  readonly json?: string | undefined;
}

/** A parsed file. Values are as `parseJson` gives them with `exact`. */
export interface ConfigFile {
  /** Each document as JSON, on the line where it starts in the file. */
  toJson(): string;
  /** Each document as it is written. Only YAML has one: there, an alias is not its value. */
  toWrittenJson?(): string;
  /** What the JSON leaves out. */
  readonly notice?: string | undefined;
  /** With `plainly`, the value takes the form that fits anywhere, not that of its neighbours. */
  set(place: Place, value: unknown, plainly: boolean): Splice[];
  delete(place: Place): Splice[];
}

export function invalidConfig(
  name: "YAML" | "TOML",
  text: string,
  offset: number,
  problem: string,
): ToolError {
  const lines = text.slice(0, offset).split("\n");
  const column = [...(lines.at(-1) as string)].length + 1;
  return new ToolError({
    code: name === "YAML" ? "INVALID_YAML" : "INVALID_TOML",
    message: `Invalid ${name} at line ${lines.length}, column ${column}: ${problem.replace(/\.$/, "")}.`,
    suggestion: "Correct the input at that place. If it is in another format, name that as `from`.",
  });
}

/** A decimal such as `+.50` or `1_000.`, as JSON spells it with the same digits. */
export function decimalJson(written: string): string {
  if (/nan$/i.test(written)) return "NaN";
  const [, sign, whole, fraction, rest] = /^(?:(-)|\+)?0*(\d*)(\.\d*)?(.*)$/.exec(
    written.replaceAll("_", ""),
  ) as RegExpExecArray;
  if (/inf$/i.test(written)) return `${sign ?? ""}Infinity`;
  return `${sign ?? ""}${whole || "0"}${fraction === "." ? ".0" : (fraction ?? "")}${rest}`;
}

/** A string in double quotes, as JSON, YAML and TOML all read it. */
export function doubleQuoted(text: string): string {
  return JSON.stringify(text).replace(
    /[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** Whether a string needs no escapes, other than for quotes and backslashes. */
export function isPrintable(text: string): boolean {
  return !/[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/u.test(text);
}

import * as z from "zod";
import { listed } from "./wording.ts";

/** What rules may go by. Without an `effect`, nothing is known of it, and every effect matches. */
export interface ToolTraits {
  readonly name: string;
  readonly effect: "read" | "write" | undefined;
  readonly tags: readonly string[];
}

export const nameSchema = z.string().min(1);

/** One value or several, always parsed to a list. */
export function oneOrMore<Value>(
  item: z.ZodType<Value, Value>,
  what: string,
): z.ZodType<Value[], Value | Value[]> {
  return z
    .union([item, z.array(item).min(1)], `Expected ${what} or a list`)
    .transform((given) => [...new Set(Array.isArray(given) ? given : [given])]);
}

/** The fields by which a rule picks its tools. A tool must match all that are given. */
export const selectionShape = {
  tool: oneOrMore(nameSchema, "a tool's name").optional(),
  effect: z.enum(["read", "write"]).optional(),
  tag: oneOrMore(nameSchema, "a tag").optional(),
};

export type Selection = z.output<z.ZodObject<typeof selectionShape>>;

export function selects({ tool, effect, tag }: Selection, traits: ToolTraits): boolean {
  return (
    (tool?.includes(traits.name) ?? true) &&
    (effect === undefined || effect === (traits.effect ?? effect)) &&
    (tag?.some((each) => traits.tags.includes(each)) ?? true)
  );
}

export function selectsByTraits({ effect, tag }: Selection): boolean {
  return effect !== undefined || tag !== undefined;
}

export function selectsSome(selection: Selection): boolean {
  return selection.tool !== undefined || selectsByTraits(selection);
}

export const NO_SELECTION = { path: ["tool"], error: "Expected `tool`, `effect` or `tag`" };

/** "a or b", "tools that write", "tools tagged files". Nothing, if it is every tool. */
export function toolsInWords(selection: Selection, conjunction: "and" | "or"): string | undefined {
  const { tool, effect, tag } = selection;
  if (tool) return listed(tool, conjunction);
  if (!selectsByTraits(selection)) return undefined;
  return `tools${tag ? ` tagged ${listed(tag, "or")}` : ""}${effect ? ` that ${effect}` : ""}`;
}

/** "1 tool call", "3 calls of a and b together". */
export function callsInWords(count: number, selection: Selection): string {
  const calls = count === 1 ? "call" : "calls";
  const tools = toolsInWords(selection, "and");
  if (!tools) return `${count} tool ${calls}`;
  return `${count} ${calls} of ${tools}${(selection.tool?.length ?? 0) > 1 ? " together" : ""}`;
}

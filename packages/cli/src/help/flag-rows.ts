import { toJson } from "@toolrail/core";
import { alternatives, type Flag, spelling, spellings, typesOf } from "../arguments/flag.ts";

const VALUE_NAMES: Record<string, string> = {
  string: "TEXT",
  integer: "N",
  number: "N",
  object: "JSON",
};

/** How a flag is typed, and what it does. `fallback` is the value when it is left out. */
export function flagRow(flag: Flag, fallback: unknown = flag.schema.default): [string, string] {
  const showsDefault = !flag.isSwitch && fallback !== undefined && !goesWithoutSaying(fallback);
  const notes = [
    flag.isSwitch && flag.owner === "args" && fallback === true && "On unless this is given:",
    flag.schema.description,
    flag.element && "Repeatable.",
    showsDefault && `Default: ${typeof fallback === "string" ? fallback : toJson(fallback)}.`,
  ];
  return [term(flag), notes.filter(Boolean).join(" ").replace(/\.\.$/, ".")];
}

/** The values of a flag that takes one of a fixed few. */
export function choicesOf({ schema, element }: Flag): string[] {
  return alternatives(element ?? schema).flatMap((each) => each.enum?.map(String) ?? []);
}

function term(flag: Flag): string {
  if (flag.isSwitch) return spellings(flag).length > 1 ? `--[no-]${flag.name}` : spelling(flag);
  const value =
    choicesOf(flag).join("|") || VALUE_NAMES[typesOf(flag.element ?? flag.schema).join()];
  return `--${flag.name} ${value ?? "VALUE"}`;
}

/** No limit, or an empty list. */
function goesWithoutSaying(value: unknown): boolean {
  if (Array.isArray(value)) return value.length === 0;
  return typeof value === "number" && value >= Number.MAX_SAFE_INTEGER;
}

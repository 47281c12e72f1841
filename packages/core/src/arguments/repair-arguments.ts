import { type Issue, isRecord, pathOf } from "../schema/input-schema.ts";
import { normalizeInput } from "../schema/normalize-input.ts";
import type { AnyTool } from "../tool/tool.ts";
import { Expected } from "./expected.ts";
import { isBlank, readAs } from "./read-as.ts";

/** The places that the schema refused, as a tree of the keys that lead to them. */
interface Faults {
  isRefused: boolean;
  /** A union names no place within what it refuses, and other validators than zod may not. */
  isVague: boolean;
  readonly within: Map<string, Faults>;
}

const SOMEWHERE: Faults = { isRefused: false, isVague: true, within: new Map() };

/**
 * Mends what the schema refused, wherever it leaves one reading. Nothing is changed in place, and
 * `args` itself comes back when there is nothing to mend.
 */
export function repairArguments(
  tool: AnyTool,
  args: Record<string, unknown>,
  issues: readonly Issue[],
): Record<string, unknown> {
  return repairFields(tool, Expected.argumentsOf(tool), args, faultsOf(tool, issues));
}

function repair(tool: AnyTool, expected: Expected, value: unknown, faults: Faults): unknown {
  if (!expected.takes(value)) {
    // Even 2.0 arrives as 2, so a tool that may write could store a text that the model did not mean.
    return readAs(expected, value, { numbersAsText: tool.effect === "read" }) ?? value;
  }
  if (isRecord(value)) return repairFields(tool, expected.narrowedTo(value), value, faults);
  if (!Array.isArray(value)) return value;

  const items = value.map((item: unknown, index) => {
    const inner = faultsAt(faults, String(index));
    return inner ? repair(tool, expected.item(index), item, inner) : item;
  });
  return items.every((item, index) => Object.is(item, value[index])) ? value : items;
}

function repairFields(
  tool: AnyTool,
  expected: Expected,
  record: Record<string, unknown>,
  faults: Faults,
): Record<string, unknown> {
  const entries: [string, unknown][] = [];
  let isChanged = false;
  for (const [name, value] of Object.entries(record)) {
    const inner = faultsAt(faults, name);
    const repaired =
      inner && value !== undefined ? repairField(tool, expected, name, value, inner) : value;
    isChanged ||= !Object.is(repaired, value);
    if (repaired !== undefined) entries.push([name, repaired]);
  }
  return isChanged ? Object.fromEntries(entries) : record;
}

/** Gives `undefined` for a field that the model meant to leave out. */
function repairField(
  tool: AnyTool,
  parent: Expected,
  name: string,
  value: unknown,
  faults: Faults,
): unknown {
  const expected = parent.field(name);
  const isRefused = faults.isRefused || !expected.takes(value);
  // A key of the model's own choosing, as in a record, was not filled in for form's sake.
  if (isRefused && parent.declares(name) && saysNothing(tool, expected, value)) {
    if (value === null || !parent.requires(name)) return undefined;
    if (!expected.takes(value) && expected.takes(null)) return null;
    return value;
  }
  return repair(tool, expected, value, faults);
}

function saysNothing(tool: AnyTool, expected: Expected, value: unknown): boolean {
  if (value === "null" || value === "None") return !expected.takes(value);
  // To a tool that may write, no `ids` can mean all of them, which an empty list does not.
  return isBlank(value) || (tool.effect === "read" && Array.isArray(value) && value.length === 0);
}

function faultsOf(tool: AnyTool, issues: readonly Issue[]): Faults {
  const none = (): Faults => ({ isRefused: false, isVague: false, within: new Map() });
  const root = none();
  const isZod = normalizeInput(tool).kind === "zod";
  for (const issue of issues) {
    let faults = root;
    for (const key of pathOf(issue)) {
      const inner = faults.within.get(key) ?? none();
      faults.within.set(key, inner);
      faults = inner;
    }
    faults.isRefused = true;
    faults.isVague ||= !isZod || ("code" in issue && issue.code === "invalid_union");
  }
  return root;
}

function faultsAt({ within, isVague }: Faults, key: string): Faults | undefined {
  const inner = within.get(key);
  if (!isVague) return inner;
  return inner ? { ...inner, isVague } : SOMEWHERE;
}

import * as z from "zod";
import { ToolError } from "../errors/tool-error.ts";
import { type Issue, isRecord, pathOf } from "../schema/input-schema.ts";
import { normalizeInput } from "../schema/normalize-input.ts";
import { hiddenFromModel } from "../tool/input-json-schema.ts";
import type { AnyTool } from "../tool/tool.ts";
import { Expected } from "./expected.ts";
import { withoutOwnerOnly } from "./owner-only.ts";
import { parseJsonText } from "./read-as.ts";
import { refuseHugeArguments } from "./refuse-huge-arguments.ts";
import { repairArguments } from "./repair-arguments.ts";

const MAX_PROBLEMS_SHOWN = 10;
/** One repair can uncover another, as when a list sent as JSON text has a null inside. */
const MAX_REPAIRS = 5;
/** The validators' stock messages for a missing argument. An author's own message is kept. */
const SAYS_MISSING = /^(Invalid|expected|it is required)|\(was missing\)$/;

type Args = Record<string, unknown>;

/** Arguments that the schema takes as they are given are never repaired. */
export async function parseArguments(
  tool: AnyTool,
  given: unknown,
  fromModel: boolean,
): Promise<Args> {
  const { kind, validate } = normalizeInput(tool);
  let args = argumentsIn(tool, given, fromModel);
  if (kind === "unchecked") return args;
  for (let repairs = 0; ; repairs++) {
    if (fromModel) refuseHugeArguments(args);
    const parsed = await validate(args);
    if (!parsed.issues) return parsed.value as Args;

    const issues = Array.from(parsed.issues);
    const repaired =
      fromModel && kind !== "undescribed"
        ? repairArguments(tool, args, issues)
        : withoutNulls(args, issues);
    if (repaired === args || repairs === MAX_REPAIRS) {
      const problems = issues.slice(0, MAX_PROBLEMS_SHOWN).map((issue) => describe(issue, args));
      throw invalid(tool, problems, fromModel);
    }
    args = repaired;
  }
}

function argumentsIn(tool: AnyTool, given: unknown, fromModel: boolean): Args {
  const { names, isOpen } = normalizeInput(tool);
  const args = (fromModel && typeof given === "string" ? parseWhole(given) : given) ?? {};
  if (!isRecord(args)) throw invalid(tool, ["they must be an object"], fromModel);
  // Validators drop unknown keys, and a misspelt `dryRun` must not turn into a real change.
  if (!isOpen) {
    for (const key in args) {
      if (names.has(key)) continue;
      throw invalid(tool, [`"${key.slice(0, 100)}" is not an argument`], fromModel);
    }
  }
  return fromModel ? withoutOwnerOnly(tool, args) : args;
}

function parseWhole(text: string): unknown {
  return text.trim() === "" ? {} : (parseJsonText(text) ?? text);
}

/** Python's None, and many an API, say "not given" with null. */
function withoutNulls(args: Args, issues: readonly Issue[]): Args {
  const refused = new Set(issues.map((issue) => pathOf(issue)[0]));
  const kept = Object.entries(args).filter(([name, each]) => each !== null || !refused.has(name));
  return kept.length < Object.keys(args).length ? Object.fromEntries(kept) : args;
}

function describe(issue: Issue, args: Args): string {
  const { message } = issue;
  const [field, ...inner] = pathOf(issue);
  if (field === undefined) return message;
  if (args[field] === undefined && SAYS_MISSING.test(message)) return `\`${field}\` is required`;
  const place = inner.map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`)).join("");
  return `\`${field}\`${place}: ${message.replace(/^Invalid input: /, "")}`;
}

function invalid(tool: AnyTool, problems: string[], fromModel: boolean): ToolError {
  const input = normalizeInput(tool);
  const hidden = fromModel ? hiddenFromModel(tool) : [];
  const names = [...input.names]
    .filter((name) => !hidden.includes(name))
    .map((name) => `\`${name}\``);
  const unnamed = input.isOpen ? "Mend them and call again." : "It takes no arguments.";
  return new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `Invalid arguments: ${problems.join("; ").replace(/\.$/, "")}.`,
    suggestion: names.length > 0 ? `It takes ${names.join(", ")}.` : unnamed,
  });
}

/** Whether `value` could be the argument `name`, whatever the others are. */
export async function takesArgument(tool: AnyTool, name: string, value: unknown): Promise<boolean> {
  const field = tool.input instanceof z.ZodObject ? tool.input.shape[name] : undefined;
  if (field) return (await z.safeParseAsync(field, value)).success;
  if (normalizeInput(tool).kind === "undescribed") return true;
  return !(value instanceof Uint8Array) && Expected.argumentsOf(tool).field(name).takes(value);
}

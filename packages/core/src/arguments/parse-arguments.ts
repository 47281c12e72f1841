import type * as z from "zod";
import { ToolError } from "../errors/tool-error.ts";
import type { AnyTool } from "../tool/tool.ts";
import { isRecord } from "./expected.ts";
import { withoutOwnerOnly } from "./owner-only.ts";
import { parseJsonText } from "./read-as.ts";
import { refuseHugeArguments } from "./refuse-huge-arguments.ts";
import { repairArguments } from "./repair-arguments.ts";

const MAX_PROBLEMS_SHOWN = 10;
/** One repair can uncover another, as when a list sent as JSON text has a null inside. */
const MAX_REPAIRS = 5;

type Args = Record<string, unknown>;

/** Arguments that the schema takes as they are given are never repaired. */
export async function parseArguments(
  tool: AnyTool,
  given: unknown,
  fromModel: boolean,
): Promise<Args> {
  const input: z.ZodObject = tool.input;
  let args = argumentsIn(tool, given, fromModel);
  for (let repairs = 0; ; repairs++) {
    if (fromModel) refuseHugeArguments(args);
    // A synchronous parse would start an asynchronous check and abandon it, and that check's
    // rejection would end the process.
    const parsed = await input.safeParseAsync(args);
    if (parsed.success) return parsed.data;

    const { issues } = parsed.error;
    const repaired = fromModel ? repairArguments(tool, args, issues) : withoutNulls(args, issues);
    if (repaired === args || repairs === MAX_REPAIRS) {
      const problems = issues.slice(0, MAX_PROBLEMS_SHOWN).map((issue) => describe(issue, args));
      throw invalid(tool, problems, fromModel);
    }
    args = repaired;
  }
}

function argumentsIn(tool: AnyTool, given: unknown, fromModel: boolean): Args {
  const input: z.ZodObject = tool.input;
  const args = (fromModel && typeof given === "string" ? parseWhole(given) : given) ?? {};
  if (!isRecord(args)) throw invalid(tool, ["they must be an object"], fromModel);
  // zod drops unknown keys, and a misspelt `dryRun` must not turn into a real change.
  if (!input.def.catchall) {
    for (const key in args) {
      if (Object.hasOwn(input.shape, key)) continue;
      throw invalid(tool, [`"${key.slice(0, 100)}" is not an argument`], fromModel);
    }
  }
  return fromModel ? withoutOwnerOnly(tool, args) : args;
}

function parseWhole(text: string): unknown {
  return text.trim() === "" ? {} : (parseJsonText(text) ?? text);
}

/** Python's None, and many an API, say "not given" with null. */
function withoutNulls(args: Args, issues: readonly z.core.$ZodIssue[]): Args {
  const refused = new Set(issues.map(({ path }) => path[0]));
  const kept = Object.entries(args).filter(([name, each]) => each !== null || !refused.has(name));
  return kept.length < Object.keys(args).length ? Object.fromEntries(kept) : args;
}

function describe({ path, message }: z.core.$ZodIssue, args: Args): string {
  const [field, ...inner] = path.map(String);
  if (field === undefined) return message;
  if (
    args[field] === undefined &&
    (message.startsWith("Invalid") || message.startsWith("expected"))
  ) {
    return `\`${field}\` is required`;
  }
  const place = inner.map((key) => (/^\d+$/.test(key) ? `[${key}]` : `.${key}`)).join("");
  return `\`${field}\`${place}: ${message.replace(/^Invalid input: /, "")}`;
}

function invalid(tool: AnyTool, problems: string[], fromModel: boolean): ToolError {
  const names = Object.keys(tool.input.shape)
    .filter((name) => !(fromModel && tool.ownerOnly?.includes(name)))
    .map((name) => `\`${name}\``);
  return new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `Invalid arguments: ${problems.join("; ").replace(/\.$/, "")}.`,
    suggestion: names.length > 0 ? `It takes ${names.join(", ")}.` : "It takes no arguments.",
  });
}

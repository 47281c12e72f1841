import type * as z from "zod";
import { config, util } from "zod/v4/core";
import { ToolError } from "../errors/tool-error.ts";
import type { AnyTool } from "../tool/tool.ts";

const MAX_PROBLEMS_SHOWN = 10;

type Args = Record<string, unknown>;

/** Synchronous, unless the schema has asynchronous checks. */
export function parseArguments(tool: AnyTool, given: unknown): Args | Promise<Args> {
  const input: z.ZodObject = tool.input;
  const args = given ?? {};
  if (typeof args !== "object" || Array.isArray(args)) {
    throw invalid(tool, ["they must be an object"]);
  }
  // zod drops unknown keys, and a misspelt `dryRun` must not turn into a real change.
  if (!input.def.catchall) {
    for (const key in args) {
      if (!Object.hasOwn(input.shape, key)) throw invalid(tool, [`"${key}" is not an argument`]);
    }
  }
  // Standard Schema's `validate` would start an asynchronous check twice and abandon the first,
  // whose rejection then ends the process. `parseAsync` would make every call wait.
  const parsed = input._zod.run({ value: args, issues: [] }, { async: true });
  return parsed instanceof Promise
    ? parsed.then((settled) => unwrap(tool, args, settled))
    : unwrap(tool, args, parsed);
}

function unwrap(
  tool: AnyTool,
  args: object,
  { value, issues }: z.core.ParsePayload,
): Args | Promise<Args> {
  if (issues.length === 0) return value as Args;
  // Some models, and Python's None, say "not given" with null.
  const given = Object.entries(args).filter(
    ([field, each]) => each !== null || !issues.some(({ path }) => path?.[0] === field),
  );
  if (given.length < Object.keys(args).length)
    return parseArguments(tool, Object.fromEntries(given));

  const problems = issues
    .slice(0, MAX_PROBLEMS_SHOWN)
    .map((issue) => describe(util.finalizeIssue(issue, undefined, config()), args as Args));
  throw invalid(tool, problems);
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

function invalid(tool: AnyTool, problems: string[]): ToolError {
  const names = Object.keys(tool.input.shape).map((name) => `\`${name}\``);
  return new ToolError({
    code: "INVALID_ARGUMENTS",
    message: `Invalid arguments: ${problems.join("; ").replace(/\.$/, "")}.`,
    suggestion: names.length > 0 ? `It takes ${names.join(", ")}.` : "It takes no arguments.",
  });
}

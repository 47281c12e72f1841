import type * as z from "zod";
import { ToolError } from "../errors/tool-error.ts";
import type { AnyTool } from "../tool/tool.ts";

const MAX_PROBLEMS_SHOWN = 10;

type Args = Record<string, unknown>;
type Validation = Awaited<ReturnType<z.ZodObject["~standard"]["validate"]>>;
type Issue = NonNullable<Validation["issues"]>[number];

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
  const validation = input["~standard"].validate(args);
  return validation instanceof Promise
    ? validation.then((settled) => unwrap(tool, args, settled))
    : unwrap(tool, args, validation);
}

function unwrap(tool: AnyTool, args: object, validation: Validation): Args {
  if (!validation.issues) return validation.value;
  const shown = validation.issues.slice(0, MAX_PROBLEMS_SHOWN);
  throw invalid(
    tool,
    shown.map((issue) => describe(issue, args as Args)),
  );
}

function describe({ path = [], message }: Issue, args: Args): string {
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

import { ToolError } from "@toolrail/core";
import { checkOptions, isWithin, type OptionTypes, type Sandbox } from "@toolrail/validators";
import { recoverAll } from "../landing/recover.ts";
import type { LogLine } from "../store/format.ts";
import { Operation } from "../store/operation.ts";
import type { RunHistory } from "./run-history.ts";
import type { RunPart, RunQuery } from "./runs.ts";

export const QUERY: OptionTypes<RunQuery> = { run: "string", scope: "string", signal: "signal" };
export const PART: OptionTypes<RunPart> = { ...QUERY, to: "string", path: "stringOrList" };

/** Checks the options of a method of `workspace.runs`, and finishes what killed processes left. */
export async function begin<Options extends RunQuery>(
  sandbox: Sandbox,
  method: string,
  given: string | Options | undefined,
  types: OptionTypes<Options>,
): Promise<{ operation: Operation; options: Options }> {
  const options = (typeof given === "string" ? { run: given } : (given ?? {})) as Options;
  checkOptions(`runs.${method}`, options, types);
  const operation = new Operation(sandbox, options.signal);
  if (sandbox.paths.policy.data.readOnly !== true) await recoverAll(operation);
  return { operation, options };
}

/** The paths may be long gone, and none stands for a look-alike. Each must be one of the run's. */
export function realPathsOf(
  { paths }: Sandbox,
  { path, to }: RunPart,
  { run, changes, dropped }: RunHistory,
): string[] | undefined {
  if (path === undefined) return undefined;
  if (Array.isArray(path) && path.length === 0) throw noPathError("`path` is an empty list.");
  const made = changes.flatMap((change) => change.made);
  const options = { kind: "folder", followLink: false, exact: true } as const;
  return [path].flat().map((each) => {
    const real = paths.validate(each, options);
    const concerns = (line: LogLine): boolean =>
      isWithin(line.path, real) || (line.kind === "rename" && isWithin(real, line.path));
    if (dropped.length > 0 || made.some(concerns)) return real;
    throw noPathError(`The run ${run.id} changed nothing at ${each}${to ? ` after ${to}` : ""}.`);
  });
}

function noPathError(message: string): ToolError {
  return new ToolError({
    code: "INVALID_ARGUMENTS",
    message,
    suggestion: "Give `path` a file from run.show, or a folder above one. It takes no globs.",
  });
}

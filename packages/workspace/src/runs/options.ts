import { type OptionNames, refuseUnknownOptions } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { recoverAll } from "../landing/recover.ts";
import { Operation } from "../store/operation.ts";
import type { RunPart, RunQuery } from "./runs.ts";

export const QUERY: OptionNames<RunQuery> = { run: true, scope: true, signal: true };
export const PART: OptionNames<RunPart> = { ...QUERY, to: true, path: true };

/** Checks the options of a method of `workspace.runs`, and finishes what killed processes left. */
export async function begin<Options extends RunQuery>(
  sandbox: Sandbox,
  method: string,
  given: string | Options | undefined,
  names: OptionNames<Options>,
): Promise<{ operation: Operation; options: Options }> {
  const options = (typeof given === "string" ? { run: given } : (given ?? {})) as Options;
  refuseUnknownOptions(`runs.${method}`, options, names);
  const operation = new Operation(sandbox, options.signal);
  if (sandbox.paths.policy.data.readOnly !== true) await recoverAll(operation);
  return { operation, options };
}

/** The paths may be long gone, and none stands for a look-alike. */
export function realPathsOf({ paths }: Sandbox, { path }: RunPart): string[] | undefined {
  if (path === undefined) return undefined;
  const options = { kind: "folder", followLink: false, exact: true } as const;
  return [path].flat().map((each) => paths.validate(each, options));
}

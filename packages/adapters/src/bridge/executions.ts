import type { AnyTool, DepsOf, Run, RunOptions, Toolkit } from "@toolrail/core";

/** The options of each execution's run, or a function of the framework's own context. */
export type ExecutionOptions<Tools extends AnyTool, Context> =
  RunOptions<DepsOf<Tools>> | ((context: Context) => RunOptions<DepsOf<Tools>>);

/** Gives each execution a run of its own or, when handed a run, gives them all that one. */
export function runStarter<Tools extends AnyTool, Context>(
  source: Toolkit<Tools> | Run<Tools>,
  options: ExecutionOptions<Tools, Context> = {},
): (context: Context) => Run {
  return (context) =>
    ("startRun" in source
      ? source.startRun(typeof options === "function" ? options(context) : options)
      : source) as unknown as Run;
}

import { type AnyTool, type Run, RunState, ToolError, type Toolkit } from "@toolrail/core";
import { getOrInsert } from "./get-or-insert.ts";
import { RecentMap } from "./recent-map.ts";
import { type ExecutionOptions, optionsReader, type TenantOptions } from "./run-options.ts";

/** One pass of a framework's loop, from its start or a resumption to its end or a pause. */
export interface Execution {
  /** The same object for all its calls. */
  key: object;
  /** What the application passed with this call. Where that differs, so may the tenant. */
  settings: unknown[];
  /** The state that the tenant's run had, if this execution resumes it. */
  recall(tenant: string): RunState | undefined | Promise<RunState | undefined>;
  /** Notes a call, so that a later execution can `recall` its state. */
  remember(tenant: string, state: RunState): void;
}

interface TenantRun {
  tenant: string;
  settings: unknown[];
  run: Promise<Run>;
}

/** By toolkit, execution and tenant: tools that were converted twice still share their limits. */
const states = new WeakMap<object, WeakMap<object, Map<string, Promise<RunState>>>>();

/**
 * Gives each call the run of its execution and tenant. Calls outside any execution share one
 * state for each tenant, but never their options. When `source` is a run, all calls get that.
 */
export function runFinder<Tools extends AnyTool, Context>(
  adapter: string,
  source: Toolkit<Tools> | Run<Tools>,
  given: ExecutionOptions<Tools, Context> | undefined,
): (context: Context, execution: Execution | undefined) => Promise<Run> {
  if (!("startRun" in source)) {
    if (given !== undefined) throw optionsWithRun(adapter);
    return async () => source as unknown as Run;
  }
  const toolkit = source as unknown as Toolkit;
  const readOptions = optionsReader(adapter, given ?? {});
  // So that a misspelt option fails now, and not at the first call.
  if (typeof given === "object") toolkit.startRun(given);
  const stateByExecution = getOrInsert(states, toolkit, () => new WeakMap());
  const inside = new WeakMap<object, TenantRun[]>();
  const outside = new RecentMap<string, { settings: unknown[]; run: Run }>();

  function runOutside({ tenant, options }: TenantOptions): Run {
    const settings = [...settingsOf({ ...options, deps: undefined }), ...settingsOf(options.deps)];
    const last = outside.get(tenant);
    const run =
      last && areSame(last.settings, settings)
        ? last.run
        : toolkit.startRun({ ...options, state: options.state ?? last?.run.state });
    outside.set(tenant, { settings, run });
    return run;
  }

  async function startInside(
    { tenant, options }: TenantOptions,
    execution: Execution,
  ): Promise<Run> {
    const byTenant = getOrInsert(stateByExecution, execution.key, () => new Map());
    const recall = async (): Promise<RunState> =>
      (await execution.recall(tenant)) ?? new RunState();
    const state = options.state ?? (await getOrInsert(byTenant, tenant, recall));
    return toolkit.startRun({ ...options, state });
  }

  return async (context, execution) => {
    if (!execution) return runOutside(readOptions(context));
    const { key, settings } = execution;
    const runs = getOrInsert(inside, key, () => []);
    let found = runs.findLast((each) => areSame(each.settings, settings));
    if (!found) {
      const options = readOptions(context);
      found = { tenant: options.tenant, settings, run: startInside(options, execution) };
      runs.push(found);
    }
    const run = await found.run;
    execution.remember(found.tenant, run.state);
    return run;
  };
}

/** A plain object's keys and values, since such objects are copied freely. Anything else, itself. */
export function settingsOf(value: unknown): unknown[] {
  const isPlain = typeof value === "object" && value?.constructor === Object;
  return isPlain ? Object.entries(value).flat() : [value];
}

function areSame(first: unknown[], second: unknown[]): boolean {
  return first.length === second.length && first.every((each, at) => Object.is(each, second[at]));
}

function optionsWithRun(adapter: string): ToolError {
  return new ToolError({
    code: "INVALID_CONFIG",
    message: `${adapter} takes no options with a run, which has its own.`,
    suggestion: "Give them to startRun, or pass the toolkit instead.",
  });
}

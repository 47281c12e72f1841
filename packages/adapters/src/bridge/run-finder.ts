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
  /** The id of the run that it resumes, where this process does not remember that run. */
  resumedRunId(scope: string | undefined): Promise<string | undefined>;
  /** Notes a call, so that a later execution can `recall` its state. */
  remember(tenant: string, state: RunState): void;
}

interface TenantRun {
  tenant: string;
  settings: unknown[];
  run: Promise<Run>;
}

/** Where a run left off: its state in this process, or else its id. */
type Start = { state: RunState; id?: string | undefined };

/** By toolkit, execution and tenant: tools that were converted twice still share their limits. */
const starts = new WeakMap<object, WeakMap<object, Map<string, Promise<Start>>>>();
/** By toolkit, then tenant and id. The guard's store has the counts; this has what a run has read. */
const namedStates = new WeakMap<object, RecentMap<string, RunState>>();

/**
 * Gives each call the run that its options name, or else that of its execution and tenant. Calls
 * outside any execution share one state for each tenant, but never their options. When `source`
 * is a run, all calls get that.
 */
export function runFinder<Context>(
  names: { adapter: string; client: string },
  source: object,
  given: object | undefined,
): (context: Context, execution: Execution | undefined) => Promise<Run> {
  if (!("startRun" in source)) {
    if (typeof given === "function" || Object.keys(given ?? {}).length > 0) {
      throw optionsWithRun(names.adapter);
    }
    return async () => source as Run;
  }
  const toolkit = source as Toolkit;
  const readOptions = optionsReader(names, (given ?? {}) as ExecutionOptions<AnyTool, Context>);
  // So that a misspelt option fails now, and not at the first call.
  if (typeof given === "object") toolkit.startRun(readOptions(undefined as Context).options);
  const startByExecution = getOrInsert(starts, toolkit, () => new WeakMap());
  const named = getOrInsert(namedStates, toolkit, () => new RecentMap());
  const inside = new WeakMap<object, TenantRun[]>();
  const outside = new RecentMap<string, { settings: unknown[]; run: Run }>();

  function givenState({ tenant, options: { id, state } }: TenantOptions): RunState | undefined {
    if (state || id === undefined) return state;
    return getOrInsert(named, JSON.stringify([tenant, id]), () => new RunState());
  }

  function runOutside({ tenant, options }: TenantOptions): Run {
    const settings = [...settingsOf({ ...options, deps: undefined }), ...settingsOf(options.deps)];
    const key = JSON.stringify([tenant, options.id]);
    const last = outside.get(key);
    const run =
      last && areSame(last.settings, settings)
        ? last.run
        : toolkit.startRun({
            ...options,
            state: givenState({ tenant, options }) ?? last?.run.state,
          });
    outside.set(key, { settings, run });
    return run;
  }

  async function startInside(
    { tenant, options }: TenantOptions,
    execution: Execution,
  ): Promise<Run> {
    const own = givenState({ tenant, options });
    if (own) return toolkit.startRun({ ...options, state: own });

    const byTenant = getOrInsert(startByExecution, execution.key, () => new Map());
    const { state, id } = await getOrInsert(byTenant, tenant, async (): Promise<Start> => {
      const recalled = await execution.recall(tenant);
      if (recalled) return { state: recalled };
      return { state: new RunState(), id: await execution.resumedRunId(options.scope) };
    });
    // The scope that stands in for a missing tenant lasts as long as the run.
    const scope = options.scope && (state.run?.scope ?? options.scope);
    return toolkit.startRun({ ...options, scope, state, id });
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

import { randomUUID } from "node:crypto";
import {
  type AnyTool,
  type DepsOf,
  type RequiredDeps,
  type Run,
  type RunOptions,
  ToolError,
  type Toolkit,
} from "@toolrail/core";
import type { AdapterSettings } from "./adapter-settings.ts";

type OptionsOfRun<Deps> = Omit<RunOptions<Deps>, "id"> &
  RequiredDeps<Deps> & {
    /** Names the run, so that it holds across requests and processes. Default: one for each execution. */
    runId?: string | undefined;
  };

/** The options of each execution's run, or a function of the framework's own context. */
export type ExecutionOptions<Tools extends AnyTool, Context> =
  OptionsOfRun<DepsOf<Tools>> | ((context: Context) => OptionsOfRun<DepsOf<Tools>>);

/** What an adapter takes: a run, which has its own options, or a toolkit and those of its runs. */
export type AdapterArguments<Tools extends AnyTool, Context> =
  | [run: Run<Tools>, options?: Record<string, never>, settings?: AdapterSettings]
  | [
      toolkit: Toolkit<Tools>,
      options: ExecutionOptions<NoInfer<Tools>, Context>,
      settings?: AdapterSettings,
    ]
  | [
      toolkit: Toolkit<Tools> & { startRun: () => unknown },
      options?: undefined,
      settings?: AdapterSettings,
    ];

export interface TenantOptions {
  /** The scope that the application named, or "". Limits are kept apart by it. */
  tenant: string;
  options: RunOptions;
}

/** Checks an adapter's options: fixed ones at once, and a function's whenever it is asked. */
export function optionsReader<Context>(
  { adapter, client }: { adapter: string; client: string },
  given: ExecutionOptions<AnyTool, Context>,
): (context: Context) => TenantOptions {
  function toRunOptions(options: OptionsOfRun<unknown>): RunOptions {
    checkObject(adapter, options);
    const { runId, ...rest } = options;
    return {
      client,
      ...rest,
      ...(runId !== undefined && { id: idOf(runId) || invalidRunId(adapter) }),
    };
  }

  if (typeof given !== "function") {
    const options = toRunOptions(given);
    checkScope(adapter, options.scope);
    return () => ({ tenant: options.scope ?? "", options });
  }
  return (context) => {
    const options = toRunOptions(given(context) ?? { scope: undefined });
    if (!("scope" in options)) return { tenant: "", options };
    const tenant = idOf(options.scope);
    // A caller whose tenant is missing must not share results with all others who lack one.
    return {
      tenant,
      options: { ...options, scope: tenant || `run:${options.id ?? randomUUID()}` },
    };
  };
}

/** An id from a database may well be a number. */
function idOf(value: unknown): string {
  const isId = typeof value === "string" || typeof value === "bigint" || Number.isFinite(value);
  return isId ? `${value}` : "";
}

function invalidRunId(adapter: string): never {
  throw new ToolError({
    code: "INVALID_CONFIG",
    message: `The runId given to ${adapter} is not an id.`,
    suggestion: "Give a string that is not empty, such as the conversation's id.",
  });
}

export function checkScope(adapter: string, scope: unknown): void {
  if (scope === undefined || (typeof scope === "string" && scope !== "")) return;
  throw new ToolError({
    code: "INVALID_CONFIG",
    message: `The scope given to ${adapter} is not a tenant's name.`,
    suggestion: "Give a string that is not empty.",
  });
}

function checkObject(adapter: string, options: object): void {
  if (
    typeof options === "object" &&
    options !== null &&
    ("provider" in options || "nativeApproval" in options)
  ) {
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `The second argument of ${adapter} holds only the options of its runs.`,
      suggestion: `Give settings third: ${adapter}(toolkit, {}, { provider, nativeApproval }).`,
    });
  }
  if (typeof options !== "object" || options === null || "then" in options) {
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `The options of ${adapter} are not an object such as { deps, scope }.`,
      suggestion: "Give one, or a function that returns one and is not async.",
    });
  }
}

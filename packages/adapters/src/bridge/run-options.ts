import { randomUUID } from "node:crypto";
import { type AnyTool, type DepsOf, type RunOptions, ToolError } from "@toolrail/core";

/** The options of each execution's run, or a function of the framework's own context. */
export type ExecutionOptions<Tools extends AnyTool, Context> =
  RunOptions<DepsOf<Tools>> | ((context: Context) => RunOptions<DepsOf<Tools>>);

export interface TenantOptions {
  /** The scope that the application named, or "". Limits are kept apart by it. */
  tenant: string;
  options: RunOptions;
}

/** Checks an adapter's options: fixed ones at once, and a function's whenever it is asked. */
export function optionsReader<Context>(
  adapter: string,
  given: ExecutionOptions<AnyTool, Context>,
): (context: Context) => TenantOptions {
  if (typeof given !== "function") {
    checkObject(adapter, given);
    checkScope(adapter, given.scope);
    return () => ({ tenant: given.scope ?? "", options: given });
  }
  return (context) => {
    const options = given(context) ?? { scope: undefined };
    checkObject(adapter, options);
    if (!("scope" in options)) return { tenant: "", options };
    const { scope } = options;
    const isId = typeof scope === "string" || typeof scope === "bigint" || Number.isFinite(scope);
    const tenant = isId ? `${scope}` : "";
    // A caller whose tenant is missing must not share results with all others who lack one.
    return { tenant, options: { ...options, scope: tenant || randomUUID() } };
  };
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
  if (typeof options !== "object" || options === null || "then" in options) {
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `The options of ${adapter} are not an object such as { deps, scope }.`,
      suggestion: "Give one, or a function that returns one and is not async.",
    });
  }
}

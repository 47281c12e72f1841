import { compose, type Handler } from "../call/compose.ts";
import type { Interceptor } from "../call/interceptor.ts";
import { logCalls } from "../call/log-calls.ts";
import { type OptionNames, refuseUnknownOptions } from "../errors/refuse-unknown-options.ts";
import { ToolError } from "../errors/tool-error.ts";
import { type Logger, shieldLogger } from "../log/logger.ts";
import type { Approvals } from "../tool/approvals.ts";
import { checkTool } from "../tool/check-tool.ts";
import type { Middleware, MiddlewareSource } from "../tool/middleware.ts";
import type { AnyTool } from "../tool/tool.ts";
import { Run, type RunOptions } from "./run.ts";
import type { DepsOf, OptionalIfEmpty, RequiredDeps } from "./tool-types.ts";

const DEFAULT_MAX_OUTPUT_CHARS = 50_000;

export interface ToolkitOptions<Tools extends AnyTool> {
  tools: readonly Tools[];
  guard?: MiddlewareSource | undefined;
  cache?: MiddlewareSource | undefined;
  /** Runs in this order before the guard: interceptors before parsing, and functions after it. */
  middleware?: readonly (Middleware | Interceptor)[] | undefined;
  logger?: Logger | undefined;
  /** Where a result's `text` is cut. Default: 50,000. */
  maxOutputChars?: number | undefined;
}

const TOOLKIT_OPTIONS: OptionNames<ToolkitOptions<AnyTool>> = {
  tools: true,
  guard: true,
  cache: true,
  middleware: true,
  logger: true,
  maxOutputChars: true,
};
const RUN_OPTIONS: OptionNames<RunOptions> = {
  id: true,
  client: true,
  shared: true,
  deps: true,
  scope: true,
  state: true,
  maxOutputChars: true,
  display: true,
};

export interface Toolkit<Tools extends AnyTool = AnyTool> {
  readonly tools: readonly Tools[];
  readonly maxOutputChars: number;
  /** The guard's, if there is one. */
  readonly approvals: Approvals | undefined;
  /** Begins one agent execution, with fresh guard state. */
  startRun(
    ...options: OptionalIfEmpty<RunOptions<DepsOf<Tools>> & RequiredDeps<DepsOf<Tools>>>
  ): Run<Tools>;
}

export interface Route {
  readonly tool: AnyTool;
  readonly handle: Handler;
}

/**
 * ```ts
 * const toolkit = createToolkit({ tools: fileTools({ roots: ["."] }), guard, cache });
 * const result = await toolkit.startRun().call("read_file", { path: "README.md" });
 * ```
 * Puts tools behind one pipeline: parse, middleware, guard, cache, tool.
 */
export function createToolkit<Tools extends AnyTool>(
  options: ToolkitOptions<Tools>,
): Toolkit<Tools> {
  refuseUnknownOptions("createToolkit", options, TOOLKIT_OPTIONS);
  const { tools, guard, cache, maxOutputChars = DEFAULT_MAX_OUTPUT_CHARS } = options;
  // A copy such as `{ ...tool, timeoutMs }` has not been through `defineTool`.
  for (const tool of tools) checkTool(tool);
  const logger = options.logger && shieldLogger(options.logger);
  const middleware = [...(logger ? [logCalls(logger)] : []), ...(options.middleware ?? [])];
  const interceptors = middleware.filter((each) => typeof each !== "function");
  const shared = [
    ...middleware.filter((each) => typeof each === "function"),
    ...[guard, cache].flatMap((source) => source?.middleware({ tools, logger }) ?? []),
    ...new Set(tools.flatMap((tool) => tool.toolkitMiddleware ?? [])),
  ];

  const routes = new Map<string, Route>();
  for (const tool of tools) {
    if (routes.has(tool.name)) {
      throw new ToolError({
        code: "INVALID_CONFIG",
        message: `Two tools are named ${tool.name}.`,
        suggestion: "Leave one out, or rename it: { ...tool, name }.",
      });
    }
    routes.set(tool.name, { tool, handle: compose(shared, tool.middleware) });
  }

  return {
    tools,
    maxOutputChars,
    approvals: guard?.approvals,
    startRun(runOptions: RunOptions = {}) {
      refuseUnknownOptions("startRun", runOptions, RUN_OPTIONS);
      return new Run(routes, interceptors, logger, guard?.approvals, {
        ...runOptions,
        maxOutputChars: runOptions.maxOutputChars ?? maxOutputChars,
      });
    },
  };
}

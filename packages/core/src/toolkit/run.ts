import type { OutputSink } from "../bytes/output-sink.ts";
import { Call, type RunSettings } from "../call/call.ts";
import { CallOrder } from "../call/call-order.ts";
import { type CallOptions, Cancellation } from "../call/cancellation.ts";
import { parseArguments } from "../call/parse-arguments.ts";
import { ToolError } from "../errors/tool-error.ts";
import { Failure, Success, type ToolResult } from "../result/tool-result.ts";
import type { AnyTool, Display } from "../tool/tool.ts";
import type { Route } from "./create-toolkit.ts";
import type { Logger } from "./logger.ts";
import { RunState } from "./run-state.ts";
import type { ArgsOf, ToolNamed, ValueOf } from "./tool-types.ts";

export interface RunOptions<Deps = unknown> {
  /** The application's own services, handed to its tools. */
  deps?: Deps | undefined;
  /** The tenant. Runs share cached results only within one scope. */
  scope?: string | undefined;
  /** Carries on from another run's state instead of starting afresh. */
  state?: RunState | undefined;
  maxOutputChars?: number | undefined;
  display?: Display | undefined;
}

/** One agent execution. Its calls never throw: a failure is a result. */
export class Run<Tools extends AnyTool = AnyTool> {
  readonly state: RunState;
  readonly #routes: ReadonlyMap<string, Route>;
  readonly #logger: Logger | undefined;
  readonly #settings: RunSettings;
  readonly #order = new CallOrder();

  constructor(
    routes: ReadonlyMap<string, Route>,
    logger: Logger | undefined,
    options: RunOptions & { maxOutputChars: number },
  ) {
    const { deps, scope, maxOutputChars, display = "plain", state = new RunState() } = options;
    this.state = state;
    this.#routes = routes;
    this.#logger = logger;
    this.#settings = { deps, scope, state, maxOutputChars, display };
  }

  get tools(): Tools[] {
    return Array.from(this.#routes.values(), ({ tool }) => tool as Tools);
  }

  /** The definition behind a name. */
  tool(name: string): AnyTool | undefined {
    return this.#routes.get(name)?.tool;
  }

  call<Name extends Tools["name"]>(
    name: Name,
    args?: ArgsOf<ToolNamed<Tools, Name>>,
    options?: CallOptions,
  ): Promise<ToolResult<ValueOf<ToolNamed<Tools, Name>>>> {
    return this.#dispatch(name, args, options, undefined);
  }

  /** Like `call`, for a tool with a `stream`: output of any size goes to `sink` as it is made. */
  stream<Name extends Tools["name"]>(
    name: Name,
    args: ArgsOf<ToolNamed<Tools, Name>>,
    sink: OutputSink,
    options?: CallOptions,
  ): Promise<ToolResult<undefined>> {
    return this.#dispatch(name, args, options, sink);
  }

  async #dispatch<Value>(
    toolName: string,
    rawArgs: unknown,
    options: CallOptions | undefined,
    sink: OutputSink | undefined,
  ): Promise<ToolResult<Value>> {
    const log = this.#logger;
    const started = log ? performance.now() : 0;
    log?.({ type: "call", toolName, args: rawArgs });
    try {
      const { tool, handle } = this.#route(toolName, sink);
      const parsed = this.#order.inTurn(parseArguments(tool, rawArgs));
      const args = parsed instanceof Promise ? await parsed : parsed;
      const cancellation = Cancellation.of(tool, options);
      const call = new Call(tool, args, this.#settings, cancellation, sink);
      const output = await (cancellation ? cancellation.watch(() => handle(call)) : handle(call));
      if (!sink) tool.onValue?.(output.value, args, this.state);
      log?.({ type: "success", toolName, durationMs: performance.now() - started });
      return new Success(output, call);
    } catch (thrown) {
      const error = ToolError.from(thrown);
      error.toolName = toolName;
      log?.({ type: "failure", toolName, durationMs: performance.now() - started, error });
      return new Failure(error, this.#settings.maxOutputChars);
    }
  }

  #route(name: string, sink: OutputSink | undefined): Route {
    const route = this.#routes.get(name);
    if (!route) {
      throw new ToolError({
        code: "UNKNOWN_TOOL",
        message: `There is no tool named ${JSON.stringify(name)}.`,
        suggestion: `Use one of: ${[...this.#routes.keys()].join(", ")}.`,
      });
    }
    if (sink && !route.tool.stream?.formats.includes(sink.format)) {
      throw new ToolError({
        code: "INVALID_ARGUMENTS",
        message: `${name} cannot stream its output as ${sink.format}.`,
        suggestion: "Use run.call, which gives the whole value.",
      });
    }
    return route;
  }
}

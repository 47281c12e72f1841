import { withAdviceForModel } from "../arguments/advice-for-model.ts";
import { parseArguments } from "../arguments/parse-arguments.ts";
import type { OutputSink } from "../bytes/output-sink.ts";
import { Call, type Caller, type RunSettings } from "../call/call.ts";
import { type CallOptions, checkCallOptions } from "../call/call-options.ts";
import { CallOrder } from "../call/call-order.ts";
import { Cancellation } from "../call/cancellation.ts";
import { type Interceptor, intercept } from "../call/interceptor.ts";
import { newCallId, newRunId } from "../call/new-id.ts";
import { Request } from "../call/request.ts";
import { succeed } from "../call/success.ts";
import { Failure, type ToolResult } from "../call/tool-result.ts";
import type { PendingApproval } from "../errors/pending-approval.ts";
import { ToolError } from "../errors/tool-error.ts";
import type { Logger } from "../log/logger.ts";
import type { Approvals } from "../tool/approvals.ts";
import type { ToolOutput } from "../tool/middleware.ts";
import { RunState } from "../tool/run-state.ts";
import type { AnyTool, Display } from "../tool/tool.ts";
import type { Route } from "./create-toolkit.ts";
import type { ArgsOf, OptionalIfEmpty, ToolNamed, ValueOf } from "./tool-types.ts";

export interface RunOptions<Deps = unknown> {
  /** Takes up the run of this id and scope, in whichever process it began. Default: a new one. */
  id?: string | undefined;
  /** The program that drives the agent, as `run.list` shows it. */
  client?: string | undefined;
  /** Several conversations may be behind the calls, so no tool takes "the latest" to be the caller's. */
  shared?: boolean | undefined;
  /** The application's own services, handed to its tools. */
  deps?: Deps | undefined;
  /** The tenant. Runs share cached results only within one scope. */
  scope?: string | undefined;
  /** Carries on from another run's state instead of starting afresh. */
  state?: RunState | undefined;
  maxOutputChars?: number | undefined;
  display?: Display | undefined;
}

interface Finished {
  readonly call: Call;
  readonly output: ToolOutput;
}

/** One agent execution. Its calls never throw: a failure is a result. */
export class Run<Tools extends AnyTool = AnyTool> {
  readonly id: string;
  readonly state: RunState;
  readonly #routes: ReadonlyMap<string, Route>;
  readonly #interceptors: readonly Interceptor[];
  readonly #settings: RunSettings;
  readonly #order = new CallOrder();

  constructor(
    routes: ReadonlyMap<string, Route>,
    interceptors: readonly Interceptor[],
    logger: Logger | undefined,
    readonly approvals: Approvals | undefined,
    options: RunOptions & { maxOutputChars: number },
  ) {
    const { deps, scope, maxOutputChars, display = "plain", state = new RunState() } = options;
    const earlier = state.run;
    const id = options.id ?? earlier?.id ?? newRunId();
    const isNamed = options.id !== undefined || (earlier?.isNamed ?? false);
    const isShared = options.shared ?? earlier?.isShared ?? false;
    state.run = { id, scope, client: options.client ?? earlier?.client, isNamed, isShared };
    this.id = id;
    this.state = state;
    this.#routes = routes;
    this.#interceptors = interceptors;
    this.#settings = { id, deps, scope, state, maxOutputChars, display, logger };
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
    ...[args, options]: OptionalIfEmpty<ArgsOf<ToolNamed<Tools, Name>>, [options?: CallOptions]>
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

  /**
   * The approval that this call would have to wait for, now stored as pending. It runs and counts
   * nothing. Any other obstacle is left for the call itself to report.
   */
  async requestApproval(
    name: string,
    args?: unknown,
    { callId, fromModel = false }: Pick<CallOptions, "callId" | "fromModel"> = {},
  ): Promise<PendingApproval | undefined> {
    const tool = this.tool(name);
    if (!tool || !this.approvals) return undefined;
    const caller = {
      callId: callId ?? newCallId(),
      isNamed: callId !== undefined,
      fromModel,
      cancellation: undefined,
      sink: undefined,
    };
    try {
      const parsed = await parseArguments(tool, args, fromModel);
      return await this.approvals.request(new Call(tool, parsed, args, this.#settings, caller));
    } catch {
      return undefined;
    }
  }

  #dispatch<Value>(
    toolName: string,
    args: unknown,
    options: CallOptions | undefined,
    sink: OutputSink | undefined,
  ): Promise<ToolResult<Value>> {
    const settings = this.#settings;
    const callId = options?.callId ?? newCallId();
    const request = new Request(
      toolName,
      this.tool(toolName),
      args,
      callId,
      Boolean(sink),
      settings,
    );
    const answer = (): Promise<ToolResult> => this.#answer(request, options, sink);
    return intercept(this.#interceptors, request, answer, settings.maxOutputChars) as Promise<
      ToolResult<Value>
    >;
  }

  async #answer(
    request: Request,
    options: CallOptions | undefined,
    sink: OutputSink | undefined,
  ): Promise<ToolResult> {
    const settings = this.#settings;
    const { toolName, tool, callId } = request;
    const fromModel = Boolean(options?.fromModel);
    try {
      if (options) checkCallOptions(options);
      const route = this.#route(toolName, sink);
      const cancellation = Cancellation.of(route.tool, options);
      const isNamed = callId === options?.callId;
      const work = (): Promise<Finished> =>
        this.#perform(route, request, { callId, isNamed, fromModel, cancellation, sink });
      const { call, output } = await (cancellation ? cancellation.watch(work) : work());
      if (cancellation?.reason) call.context.notice(finishedAnyway(cancellation.reason));
      return succeed(call, output, settings);
    } catch (thrown) {
      let error = ToolError.from(thrown);
      if (fromModel && tool) error = withAdviceForModel(error, tool);
      error.toolName = toolName;
      return new Failure(error, settings.maxOutputChars);
    }
  }

  async #perform({ tool, handle }: Route, request: Request, caller: Caller): Promise<Finished> {
    const ticket = this.#order.takeTicket();
    let args: Record<string, unknown>;
    try {
      args = await parseArguments(tool, request.args, caller.fromModel);
    } finally {
      const turn = this.#order.turnOf(ticket);
      if (turn) await turn;
      this.#order.pass(ticket);
    }
    // A call that was stopped meanwhile must use up no limit.
    caller.cancellation?.throwIfStopped();
    const call = new Call(tool, args, request.args, this.#settings, caller);
    request.parsed = call;
    return { call, output: await handle(call) };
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

function finishedAnyway({ code }: ToolError): string {
  return `The tool finished after ${code === "TIMEOUT" ? "its deadline" : "the call was cancelled"}.`;
}

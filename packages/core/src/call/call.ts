import { argumentsKey } from "../arguments/arguments-key.ts";
import type { OutputSink } from "../bytes/output-sink.ts";
import type { ToolError } from "../errors/tool-error.ts";
import type { Logger } from "../log/logger.ts";
import { ownGetter } from "../result/own-getter.ts";
import { isWithText } from "../result/with-text.ts";
import type { ToolCall, ToolOutput } from "../tool/middleware.ts";
import type { ChangeReviewer } from "../tool/planned-change.ts";
import type { RunState } from "../tool/run-state.ts";
import type { AnyTool, Display, ToolContext } from "../tool/tool.ts";
import type { Cancellation } from "./cancellation.ts";

export interface RunSettings {
  readonly id: string;
  readonly deps: unknown;
  readonly scope: string | undefined;
  readonly state: RunState;
  readonly maxOutputChars: number;
  readonly display: Display;
  readonly logger: Logger | undefined;
}

/** How the caller takes part in a call. */
export interface Caller {
  readonly callId: string;
  readonly isNamed: boolean;
  readonly fromModel: boolean;
  readonly cancellation: Cancellation | undefined;
  readonly sink: OutputSink | undefined;
}

export class Call implements ToolCall {
  static readonly #signal = ownGetter(function (this: Call) {
    if (this.#caller.cancellation) return this.#caller.cancellation.signal;
    this.#idleSignal ??= new AbortController().signal;
    return this.#idleSignal;
  });
  static readonly #context = ownGetter(function (this: Call) {
    this.#madeContext ??= new Context(this, this.#caller);
    return this.#madeContext;
  });

  /** Made on demand, as is the context: a signal costs as much as the rest of a cached call. */
  declare readonly signal: AbortSignal;
  declare readonly context: ToolContext;
  readonly deps: unknown;
  readonly state: RunState;
  readonly scope: string | undefined;
  readonly runId: string;
  readonly callId: string;
  readonly isNamed: boolean;
  readonly reviewers: ChangeReviewer[] = [];
  readonly streaming: boolean;
  readonly fromModel: boolean;
  readonly abandoned: Promise<ToolError> | undefined;
  readonly throwIfStopped = (): void => this.#caller.cancellation?.throwIfStopped();
  readonly notices = new Set<string>();
  dependsOnRun = false;
  cacheHit = false;
  hasStarted = false;
  readonly #caller: Caller;
  #idleSignal: AbortSignal | undefined;
  #madeContext: ToolContext | undefined;
  readonly #givenArgs: unknown;
  #argumentsKey: { value: string | undefined } | undefined;
  #idempotencyKey: string | undefined;

  constructor(
    readonly tool: AnyTool,
    readonly args: Record<string, unknown>,
    givenArgs: unknown,
    run: RunSettings,
    caller: Caller,
  ) {
    this.#givenArgs = givenArgs;
    this.deps = run.deps;
    this.state = run.state;
    this.scope = run.scope;
    this.runId = run.id;
    this.callId = caller.callId;
    this.isNamed = caller.isNamed;
    this.streaming = caller.sink !== undefined;
    this.fromModel = caller.fromModel;
    this.abandoned = caller.cancellation?.abandoned;
    this.#caller = caller;
    Object.defineProperty(this, "signal", Call.#signal);
    Object.defineProperty(this, "context", Call.#context);
  }

  get argumentsKey(): string | undefined {
    this.#argumentsKey ??= { value: argumentsKey(this.tool, this.args, this.#givenArgs) };
    return this.#argumentsKey.value;
  }

  get idempotencyKey(): string {
    this.#idempotencyKey ??= process
      .getBuiltinModule("node:crypto")
      .hash(
        "sha256",
        JSON.stringify([this.scope, this.runId, this.callId, this.tool.name, this.argumentsKey]),
      )
      .slice(0, 32);
    return this.#idempotencyKey;
  }

  async execute(): Promise<ToolOutput> {
    const { tool, args, context } = this;
    const { cancellation, sink } = this.#caller;
    // Middleware may have held the call back until after its caller gave up.
    cancellation?.startTool();
    this.hasStarted = true;
    if (sink) return { value: await tool.stream?.execute(args, context, sink) };
    const value: unknown = await tool.execute(args, context);
    return isWithText(value) ? { value: value.value, text: value.text } : { value };
  }
}

/** The call as a tool's own middleware sees it: what that reads shapes the value, too. */
export function insideTool(call: Call): ToolCall {
  return new Proxy(call, {
    get: (_, key) => Reflect.get(key === "deps" || key === "state" ? call.context : call, key),
  });
}

class Context implements ToolContext {
  static readonly #signal = ownGetter(function (this: Context) {
    return this.#call.signal;
  });
  static readonly #deps = ownGetter(function (this: Context) {
    this.#call.dependsOnRun = true;
    return this.#call.deps;
  });
  static readonly #state = ownGetter(function (this: Context) {
    this.#call.dependsOnRun = true;
    return this.#call.state;
  });
  static readonly #idempotencyKey = ownGetter(function (this: Context) {
    return this.#call.idempotencyKey;
  });

  declare readonly signal: AbortSignal;
  declare readonly deps: unknown;
  declare readonly state: RunState;
  declare readonly idempotencyKey: string;
  readonly toolName: string;
  readonly scope: string | undefined;
  readonly runId: string;
  readonly callId: string;
  readonly reviewers: readonly ChangeReviewer[];
  readonly deadline: number;
  readonly notice: (text: string) => void;
  readonly #call: Call;

  constructor(call: Call, { cancellation, sink }: Caller) {
    this.#call = call;
    this.toolName = call.tool.name;
    this.scope = call.scope;
    this.runId = call.runId;
    this.callId = call.callId;
    this.reviewers = call.reviewers;
    this.deadline = cancellation?.deadline ?? Number.POSITIVE_INFINITY;
    this.notice = (text) => {
      if (text === "" || call.notices.has(text)) return;
      call.notices.add(text);
      sink?.notice?.(text);
    };
    Object.defineProperty(this, "signal", Context.#signal);
    Object.defineProperty(this, "deps", Context.#deps);
    Object.defineProperty(this, "state", Context.#state);
    Object.defineProperty(this, "idempotencyKey", Context.#idempotencyKey);
  }
}

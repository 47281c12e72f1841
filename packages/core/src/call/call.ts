import type { OutputSink } from "../bytes/output-sink.ts";
import { isWithText } from "../result/with-text.ts";
import type { AnyTool, Display, ToolContext } from "../tool/tool.ts";
import type { RunState } from "../toolkit/run-state.ts";
import type { Cancellation } from "./cancellation.ts";
import type { ToolCall, ToolOutput } from "./middleware.ts";

export interface RunSettings {
  readonly deps: unknown;
  readonly scope: string | undefined;
  readonly state: RunState;
  readonly maxOutputChars: number;
  readonly display: Display;
}

export class Call implements ToolCall {
  readonly context: ToolContext = new Context(this);
  dependsOnRun = false;
  /** It is past the toolkit's guard and cache, so what is read from here on shapes its value. */
  hasReachedTool = false;
  #idleSignal: AbortSignal | undefined;
  #notices: Set<string> | undefined;

  constructor(
    readonly tool: AnyTool,
    readonly args: Record<string, unknown>,
    readonly run: RunSettings,
    readonly cancellation: Cancellation | undefined,
    readonly sink: OutputSink | undefined,
  ) {}

  /** Made on demand: a signal costs more than the rest of a cached call. */
  get signal(): AbortSignal {
    if (this.cancellation) return this.cancellation.signal;
    this.#idleSignal ??= new AbortController().signal;
    return this.#idleSignal;
  }

  get deps(): unknown {
    this.dependsOnRun ||= this.hasReachedTool;
    return this.run.deps;
  }

  get state(): RunState {
    this.dependsOnRun ||= this.hasReachedTool;
    return this.run.state;
  }

  get scope(): string | undefined {
    return this.run.scope;
  }

  get streaming(): boolean {
    return this.sink !== undefined;
  }

  async execute(): Promise<ToolOutput> {
    const { tool, args, context, sink } = this;
    // Middleware may have held the call back until after its caller gave up.
    this.cancellation?.throwIfStopped();
    if (sink) return { value: await tool.stream?.execute(args, context, sink) };
    const value: unknown = await tool.execute(args, context);
    const output = isWithText(value) ? { value: value.value, text: value.text } : { value };
    return this.#notices ? { ...output, notices: [...this.#notices] } : output;
  }

  notice(text: string): void {
    if (this.#notices?.has(text)) return;
    this.#notices ??= new Set();
    this.#notices.add(text);
    this.sink?.notice?.(text);
  }
}

class Context implements ToolContext {
  readonly #call: Call;

  constructor(call: Call) {
    this.#call = call;
  }

  get signal(): AbortSignal {
    return this.#call.signal;
  }

  get deadline(): number {
    return this.#call.cancellation?.deadline ?? Number.POSITIVE_INFINITY;
  }

  get deps(): unknown {
    this.#call.dependsOnRun = true;
    return this.#call.deps;
  }

  get state(): RunState {
    this.#call.dependsOnRun = true;
    return this.#call.state;
  }

  readonly notice = (text: string): void => this.#call.notice(text);
}

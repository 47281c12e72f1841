import type { AnyTool } from "../tool/tool.ts";
import type { Call, RunSettings } from "./call.ts";
import type { CallRequest } from "./interceptor.ts";

export class Request implements CallRequest {
  readonly runId: string;
  readonly scope: string | undefined;
  /** What it became once its arguments were parsed. */
  parsed: Call | undefined;

  constructor(
    readonly toolName: string,
    readonly tool: AnyTool | undefined,
    readonly args: unknown,
    readonly callId: string,
    readonly streaming: boolean,
    run: RunSettings,
  ) {
    this.runId = run.id;
    this.scope = run.scope;
  }

  get stage(): CallRequest["stage"] {
    if (!this.parsed) return "parsing";
    return this.parsed.hasStarted ? "tool" : "middleware";
  }

  get cacheHit(): boolean {
    return this.parsed?.cacheHit ?? false;
  }
}

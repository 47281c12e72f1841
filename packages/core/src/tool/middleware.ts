import type { ToolError } from "../errors/tool-error.ts";
import type { Logger } from "../log/logger.ts";
import type { Approvals } from "./approvals.ts";
import type { ChangeReviewer } from "./planned-change.ts";
import type { RunState } from "./run-state.ts";
import type { AnyTool, ToolContext } from "./tool.ts";

/** A call on its way to the tool, as middleware sees it. */
export interface ToolCall {
  readonly tool: AnyTool;
  /** Parsed, with defaults filled in. */
  readonly args: Record<string, unknown>;
  readonly signal: AbortSignal;
  readonly deps: unknown;
  readonly state: RunState;
  readonly scope: string | undefined;
  readonly runId: string;
  readonly callId: string;
  /** The `callId` is the caller's own, so a retry has the same one. */
  readonly isNamed: boolean;
  /** Equal only for equal arguments. Absent where they cannot be compared, as with a stream. */
  readonly argumentsKey: string | undefined;
  /** As in `context`. */
  readonly idempotencyKey: string;
  /** Middleware adds to these, to have a say in every change that the tool plans in a workspace. */
  readonly reviewers: ChangeReviewer[];
  /** The output goes to a sink, so there is no value to keep or compare. */
  readonly streaming: boolean;
  readonly fromModel: boolean;
  /**
   * Settles with the caller's `TIMEOUT` or `CANCELLED` if the caller is answered before `next()`
   * ends. Whatever that gives later reaches nobody. Absent for a call that cannot be stopped.
   */
  readonly abandoned: Promise<ToolError> | undefined;
  /** Like `signal.throwIfAborted()`, without the cost of making a signal. */
  readonly throwIfStopped: () => void;
  /** What has been passed to `context.notice` so far. */
  readonly notices: ReadonlySet<string>;
  /** What the tool gets. */
  readonly context: ToolContext;
  /** Whether the tool or its own middleware has read `deps` or `state`, tying the value to this run. */
  readonly dependsOnRun: boolean;
  /** A cache sets this when it answers the call. */
  cacheHit: boolean;
}

/** What a successful call yields. A failure is a thrown `ToolError`. */
export interface ToolOutput {
  readonly value: unknown;
  /** Present where the tool returned `withText`. */
  readonly text?: string;
  /** Notices that come with the value, as from a cache. They join those of `context.notice`. */
  readonly notices?: readonly string[];
}

/**
 * ```ts
 * const timing: Middleware = async (call, next) => {
 *   const started = performance.now();
 *   try {
 *     return await next();
 *   } finally {
 *     histogram.record(call.tool.name, performance.now() - started);
 *   }
 * };
 * ```
 * Wraps calls. It may answer by itself, or throw a `ToolError` to refuse.
 */
export type Middleware = (
  call: ToolCall,
  next: () => Promise<ToolOutput>,
) => ToolOutput | Promise<ToolOutput>;

/** A guard or a cache: it sees the tools once, at start-up, and may reject them by throwing. */
export interface MiddlewareSource {
  readonly approvals?: Approvals | undefined;
  middleware(toolkit: { tools: readonly AnyTool[]; logger: Logger | undefined }): Middleware;
}

import { ToolError } from "../errors/tool-error.ts";
import { maskEvent } from "./mask-event.ts";

/** Which call something is about. */
export interface CallIdentity {
  readonly toolName: string;
  readonly runId: string;
  readonly callId: string;
  readonly scope: string | undefined;
}

interface CallOutcome extends CallIdentity {
  readonly durationMs: number;
  /** The cache answered, from an entry or from an equal call that was under way. */
  readonly cacheHit: boolean;
}

export type LogEvent =
  | (CallIdentity & { type: "call"; args: unknown })
  | (CallOutcome & { type: "success" })
  /** `rule` is the kind of the guard's rule that refused the call. */
  | (CallOutcome & { type: "failure"; error: ToolError; rule: string | undefined })
  /** It names a call only if it is about one. */
  | (Partial<CallIdentity> & { type: "warning"; message: string; cause?: unknown });

/** Gets every call, its outcome, and trouble that no call fails for, such as a Redis outage. */
export type Logger = (event: LogEvent) => void;

/** Keeps credentials from a logger, and its own failure from the call that it was told about. */
export function shieldLogger(logger: Logger): Logger {
  const warn = (error: unknown): void =>
    process.emitWarning(`Toolrail's logger threw: ${ToolError.from(error).message}`);
  return (event) => {
    try {
      const outcome: unknown = logger(maskEvent(event));
      if (outcome instanceof Promise) outcome.catch(warn);
    } catch (error) {
      warn(error);
    }
  };
}

import type { ToolError } from "../errors/tool-error.ts";

export type LogEvent =
  | { type: "call"; toolName: string; args: unknown }
  | { type: "success"; toolName: string; durationMs: number }
  | { type: "failure"; toolName: string; durationMs: number; error: ToolError }
  | { type: "warning"; message: string; cause?: unknown };

/** Gets every call, its outcome, and trouble that no call fails for, such as a Redis outage. */
export type Logger = (event: LogEvent) => void;

/** A logger's own failure must not turn a finished change into a reported failure. */
export function shieldLogger(logger: Logger): Logger {
  const warn = (error: unknown): void =>
    process.emitWarning(`Toolrail's logger threw: ${String(error)}`);
  return (event) => {
    try {
      const outcome: unknown = logger(event);
      if (outcome instanceof Promise) outcome.catch(warn);
    } catch (error) {
      warn(error);
    }
  };
}

import { ToolError } from "../errors/tool-error.ts";
import { maskEvent } from "./mask-event.ts";

export type LogEvent =
  | { type: "call"; toolName: string; args: unknown }
  | { type: "success"; toolName: string; durationMs: number }
  | { type: "failure"; toolName: string; durationMs: number; error: ToolError }
  | { type: "warning"; message: string; cause?: unknown };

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

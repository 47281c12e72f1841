import { ToolError } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";

/** Refuses to turn more JSON into values than the sandbox lets a tool hold. */
export function checkHeldBytes(bytes: number, { maxReadBytes }: Sandbox): void {
  if (bytes <= maxReadBytes) return;
  throw new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The result is over ${maxReadBytes} bytes of JSON, the most that is held in memory.`,
    suggestion: "Pick a smaller part, raise `maxReadBytes`, or stream it as JSON, at any size.",
  });
}

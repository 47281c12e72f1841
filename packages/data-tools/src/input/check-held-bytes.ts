import { ToolError } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";

/** Refuses a larger result than the sandbox lets a tool hold. */
export function checkHeldBytes(bytes: number, { maxReadBytes }: Sandbox): void {
  if (bytes <= maxReadBytes) return;
  throw new ToolError({
    code: "LIMIT_EXCEEDED",
    message: `The result is over ${maxReadBytes} bytes, the most that is held in memory.`,
    suggestion:
      "Pick a smaller part, or raise `maxReadBytes`. Streamed output is free of `maxReadBytes`, unless it is pickle.",
  });
}

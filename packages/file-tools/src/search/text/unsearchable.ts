import { hasVanished } from "../../walk/entry.ts";
import type { SkipReason } from "../../walk/skipped.ts";

export class Unsearchable extends Error {
  constructor(readonly reason: SkipReason) {
    super(reason);
  }
}

/** Why a file was not searched, or undefined if it is no longer there. Rethrows other failures. */
export function skipReasonOf(error: unknown, path: string): SkipReason | undefined {
  if (error instanceof Unsearchable) return error.reason;
  // The regex engine ran out of stack on a long line.
  if (error instanceof RangeError) return "tooLarge";
  if (!(error instanceof Error && "syscall" in error)) throw error;
  return hasVanished(error, path) ? undefined : "unreadable";
}

import type { Pausable } from "@toolrail/codecs/json";
import { type Pacer, ToolError, withinTime } from "@toolrail/core";
import { Matcher } from "./schema/matcher.ts";

/** Several times a pacer's turn. */
const MAX_TURN_MS = 50;
const MIN_SLOW_TEST_MS = 10;

export interface GuardOptions {
  /** The work tests patterns. Watching for a slow one costs more than checking a small document. */
  isWatched: boolean;
  maxMs: number;
  pacer: Pacer;
  signal: AbortSignal;
}

/**
 * Like `runPaced`, for work that tests patterns, which cannot pause. A turn that overruns is
 * interrupted, a thread finishes the test that it was in, and the work is started again.
 */
export async function runGuarded(
  start: (matcher: Matcher) => Pausable<void>,
  { isWatched, maxMs, pacer, signal }: GuardOptions,
): Promise<void> {
  const end = performance.now() + maxMs;
  const matcher = new Matcher();
  let work = start(matcher);
  function takeTurn(): boolean {
    while (!work.next().done) if (pacer.due) return false;
    return true;
  }

  for (let turnMs = MAX_TURN_MS; performance.now() < end; await pacer.pause()) {
    const isDone = isWatched ? withinTime(turnMs, takeTurn) : takeTurn();
    if (isDone) return;
    if (isDone === false) continue;
    const testMs = await matcher.finishInThread(end - performance.now(), signal);
    // No pattern was to blame, but a busy machine, on which the work must end all the same.
    if (testMs < MIN_SLOW_TEST_MS) turnMs *= 2;
    work = start(matcher);
  }
  throw new ToolError({
    code: "TIMEOUT",
    message: "Checking a document took too long, and was stopped.",
    suggestion:
      "Look for a pattern in the schema that backtracks, such as (a+)+, or for alternatives that recurse.",
  });
}

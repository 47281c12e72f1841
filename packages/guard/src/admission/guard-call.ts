import { type ToolCall, ToolError, type ToolOutput } from "@toolrail/core";
import { blocked, type Outcome } from "../rules/rule.ts";
import { ToolExecutionContext } from "../state/tool-execution-context.ts";
import { Attempt } from "./attempt.ts";
import { firstAnswer, type Plan } from "./plan.ts";

/**
 * Takes one call past the rules. They are enforced again after every wait, so nothing
 * asynchronous ever lies between the last check and the counting of the call.
 */
export async function guardCall(
  plan: Plan,
  call: ToolCall,
  next: () => Promise<ToolOutput>,
): Promise<ToolOutput> {
  const attempt = new Attempt(call.tool.name, call.args, ToolExecutionContext.of(call), call);
  attempt.arrive();
  try {
    for (;;) {
      const wait = firstAnswer(plan.waits, attempt);
      if (!wait) break;
      await unlessAborted(wait, call.signal);
      call.signal.throwIfAborted();
    }
    enforce(plan, attempt);
    for (const step of plan.steps) {
      const wait = step(attempt);
      if (!wait) continue;
      await unlessAborted(wait, call.signal);
      call.signal.throwIfAborted();
      enforce(plan, attempt);
    }

    const { finish, abandon } = begin(plan, attempt);
    call.abandoned?.then((error) => abandon(error, call.tool.effect !== "read"));
    let output: ToolOutput;
    try {
      output = await next();
    } catch (thrown) {
      finish({ error: ToolError.from(thrown) });
      throw thrown;
    }
    finish({ output: call.streaming ? undefined : output });
    return output;
  } finally {
    attempt.leave();
  }
}

/** The ways in which a call that has started can end. */
export interface Ending {
  finish(outcome: Outcome): void;
  /**
   * Its caller has been given `error` while the tool goes on, so it is no success whatever follows.
   * One that `mayTakeEffect` is no failure either, until the tool itself fails.
   */
  abandon(error: ToolError, mayTakeEffect: boolean): void;
}

/** Counts a call as started. */
export function begin(plan: Plan, attempt: Attempt): Ending {
  // Taken now, so that a call from before a reset leaves no trace after it.
  const { history } = attempt.context;
  const tally = history.addCall(attempt.toolName);
  const recorders = plan.records.map((record) => record(attempt, history));
  attempt.start();

  let stage: "running" | "unconfirmed" | "ended" = "running";
  return {
    finish(outcome) {
      if (stage === "running" && isPause(outcome.error)) {
        history.removeCall(tally);
        stage = "ended";
      }
      if (outcome.error && stage !== "ended") tally.failures++;
      if (stage === "running") {
        if (!outcome.error) tally.successes++;
        for (const record of recorders) record(outcome);
      }
      stage = "ended";
    },
    abandon(error, mayTakeEffect) {
      if (stage !== "running") return;
      stage = mayTakeEffect ? "unconfirmed" : "ended";
      if (!mayTakeEffect) tally.failures++;
      for (const record of recorders) record({ error });
      attempt.answer();
    },
  };
}

/** A call that LangGraph's `interrupt` has paused starts again on resuming, and counts only then. */
function isPause(error: ToolError | undefined): boolean {
  return error?.cause instanceof Error && error.cause.name === "GraphInterrupt";
}

function enforce(plan: Plan, attempt: Attempt): void {
  const refusal = firstAnswer(plan.refusals, attempt);
  if (refusal) throw blocked(refusal);
}

function unlessAborted(wait: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort);
    wait.then(resolve, reject).finally(() => signal.removeEventListener("abort", abort));
  });
}

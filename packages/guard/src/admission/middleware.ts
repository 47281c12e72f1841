import { type ToolCall, ToolError, type ToolOutput } from "@toolrail/core";
import { reconcile } from "../once/reconcile.ts";
import { Admission, type Decision } from "./admission.ts";
import { type Admitted, Execution } from "./execution.ts";
import { GuardedCall, type Services } from "./guarded-call.ts";
import type { Plan } from "./plan.ts";
import { ChangeReviews } from "./review-changes.ts";

/** The guard's middleware: waits, admits, runs the tool, and records how it ended. */
export function guardCall(
  services: Services,
  plan: Plan,
  call: ToolCall,
  next: () => Promise<ToolOutput>,
): ToolOutput | Promise<ToolOutput> {
  const guarded = new GuardedCall(call, plan, services);
  const admission = new Admission(guarded, (admitted) => execute(guarded, admitted, next));
  try {
    const earlierCalls = arrive(guarded);
    const decision = earlierCalls
      ? guarded.wait(earlierCalls).then(() => admission.admit())
      : admission.admit();
    if (!(decision instanceof Promise)) return outputOf(decision, guarded);
    return decision.then(
      (made) => outputOf(made, guarded),
      (error) => {
        guarded.leave();
        throw error;
      },
    );
  } catch (error) {
    guarded.leave();
    throw error;
  }
}

/** A call that has started leaves when its tool stops. A duplicate leaves now. */
function outputOf({ output }: Decision, guarded: GuardedCall): Decision["output"] {
  if (!(output instanceof Promise)) guarded.leave();
  return output;
}

async function execute(
  guarded: GuardedCall,
  admitted: Admitted,
  next: () => Promise<ToolOutput>,
): Promise<ToolOutput> {
  const { call } = guarded;
  const execution = new Execution(guarded, admitted);
  const reviews = reviewChanges(guarded);
  let hasRun = false;
  try {
    let output = admitted.isRecovery ? await reconcile(call, guarded.isIdempotent) : undefined;
    if (!output) {
      // The caller may have given up while the store was answering.
      call.throwIfStopped();
      call.abandoned?.then((error) => execution.abandon(error));
      hasRun = true;
      output = await next();
    }
    const finishing = execution.finish({ output: call.streaming ? undefined : output });
    if (finishing) await finishing;
    return output;
  } catch (thrown) {
    const error = ToolError.from(thrown);
    const wasCutOff = call.abandoned !== undefined && call.signal.aborted;
    const isPaused = !wasCutOff && (isPause(error) || reviews?.isPausedBy(error));
    await (!hasRun || isPaused ? execution.takeBack() : execution.finish({ error }, !wasCutOff));
    throw thrown;
  } finally {
    guarded.leave();
  }
}

/** Takes the call's place among the others, and gives the wait for those that must go first. */
function arrive(guarded: GuardedCall): Promise<unknown> | undefined {
  const { plan, record } = guarded;
  guarded.queues.calls++;
  let all: Promise<unknown> | undefined;
  for (const waitFor of plan.waits) all = both(all, waitFor(guarded));
  for (const join of plan.arrivals) join(guarded);
  return record ? both(all, guarded.queueBehindDuplicates(record)) : all;
}

function both(
  one: Promise<unknown> | undefined,
  other: Promise<unknown> | undefined,
): Promise<unknown> | undefined {
  return one && other ? one.then(() => other) : (one ?? other);
}

function reviewChanges(guarded: GuardedCall): ChangeReviews | undefined {
  const { changeClaims, changeApprovals } = guarded.plan;
  if (changeClaims.length + changeApprovals.length === 0) return undefined;
  const reviews = new ChangeReviews(guarded);
  guarded.call.reviewers.push((change) => reviews.review(change));
  return reviews;
}

/** A call that LangGraph's `interrupt` has paused starts again on resuming, and counts only then. */
function isPause({ cause }: ToolError): boolean {
  return cause instanceof Error && cause.name === "GraphInterrupt";
}

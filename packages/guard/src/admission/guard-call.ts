import { type ToolCall, ToolError, type ToolOutput } from "@toolrail/core";
import { reconcile } from "../once/reconcile.ts";
import { Admission, type Decision } from "./admission.ts";
import { type Admitted, Execution } from "./execution.ts";
import { Passage, type Services } from "./passage.ts";
import type { Plan } from "./plan.ts";
import { ChangeReviews } from "./review-changes.ts";

/** The guard's middleware: waits, admits, runs the tool, and records how it ended. */
export function guardCall(
  services: Services,
  plan: Plan,
  call: ToolCall,
  next: () => Promise<ToolOutput>,
): ToolOutput | Promise<ToolOutput> {
  const passage = new Passage(call, plan, services);
  const admission = new Admission(passage, (admitted) => execute(passage, admitted, next));
  try {
    const earlierCalls = arrive(passage);
    const decision = earlierCalls
      ? passage.wait(earlierCalls).then(() => admission.admit())
      : admission.admit();
    if (!(decision instanceof Promise)) return outputOf(decision, passage);
    return decision.then(
      (made) => outputOf(made, passage),
      (error) => {
        passage.leave();
        throw error;
      },
    );
  } catch (error) {
    passage.leave();
    throw error;
  }
}

/** A call that has started leaves when its tool stops. A duplicate leaves now. */
function outputOf({ output }: Decision, passage: Passage): Decision["output"] {
  if (!(output instanceof Promise)) passage.leave();
  return output;
}

async function execute(
  passage: Passage,
  admitted: Admitted,
  next: () => Promise<ToolOutput>,
): Promise<ToolOutput> {
  const { call } = passage;
  const execution = new Execution(passage, admitted);
  const reviews = reviewChanges(passage);
  let hasRun = false;
  try {
    let output = admitted.isRecovery ? await reconcile(call, passage.isIdempotent) : undefined;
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
    passage.leave();
  }
}

/** Takes the call's place among the others, and gives the wait for those that must go first. */
function arrive(passage: Passage): Promise<unknown> | undefined {
  const { plan, record } = passage;
  passage.traffic.calls++;
  let all: Promise<unknown> | undefined;
  for (const waitFor of plan.waits) all = both(all, waitFor(passage));
  for (const join of plan.arrivals) join(passage);
  return record ? both(all, passage.queueBehindDuplicates(record)) : all;
}

function both(
  one: Promise<unknown> | undefined,
  other: Promise<unknown> | undefined,
): Promise<unknown> | undefined {
  return one && other ? one.then(() => other) : (one ?? other);
}

function reviewChanges(passage: Passage): ChangeReviews | undefined {
  const { changeClaims, changeApprovals } = passage.plan;
  if (changeClaims.length + changeApprovals.length === 0) return undefined;
  const reviews = new ChangeReviews(passage);
  passage.call.reviewers.push((change) => reviews.review(change));
  return reviews;
}

/** A call that LangGraph's `interrupt` has paused starts again on resuming, and counts only then. */
function isPause({ cause }: ToolError): boolean {
  return cause instanceof Error && cause.name === "GraphInterrupt";
}

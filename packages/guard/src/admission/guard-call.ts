import { type ToolCall, ToolError, type ToolOutput } from "@toolrail/core";
import { reconcile } from "../once/reconcile.ts";
import { Admission } from "./admission.ts";
import { Passage, type Services } from "./passage.ts";
import type { Plan } from "./plan.ts";
import { ChangeReviews } from "./review-changes.ts";

/** The guard's middleware: waits, admits, runs the tool, and records how it ended. */
export async function guardCall(
  services: Services,
  plan: Plan,
  call: ToolCall,
  next: () => Promise<ToolOutput>,
): Promise<ToolOutput> {
  const passage = new Passage(call, plan, services);
  const { traffic } = passage;
  traffic.calls++;
  try {
    const earlierCalls = arrive(passage);
    if (earlierCalls) await passage.wait(earlierCalls);
    const decision = new Admission(passage).admit();
    const execution = decision instanceof Promise ? await decision : decision;
    if ("replay" in execution) return execution.replay;

    let found: ToolOutput | undefined;
    try {
      if (execution.admitted.isRecovery) found = await reconcile(call, passage.isIdempotent);
      // The caller may have given up while the store was answering.
      if (call.abandoned && !found) call.signal.throwIfAborted();
    } catch (thrown) {
      await execution.takeBack();
      throw thrown;
    }

    call.abandoned?.then((error) => execution.abandon(error));
    const reviews = reviewChanges(passage);
    let output: ToolOutput;
    try {
      output = found ?? (await next());
    } catch (thrown) {
      const error = ToolError.from(thrown);
      const wasCutOff = call.abandoned !== undefined && call.signal.aborted;
      if (!wasCutOff && (isPause(error) || reviews?.isPausedBy(error))) await execution.takeBack();
      else await execution.finish({ error }, !wasCutOff);
      throw thrown;
    }
    const finishing = execution.finish({ output: call.streaming ? undefined : output });
    if (finishing) await finishing;
    return output;
  } finally {
    traffic.calls--;
    passage.reach("stopped");
  }
}

/** Takes the call's place among the others, and gives the wait for those that must go first. */
function arrive(passage: Passage): Promise<unknown> | undefined {
  const { plan, record } = passage;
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

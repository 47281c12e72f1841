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
    const execution = await new Admission(passage).admit();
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
  const waits = plan.waits.map((waitFor) => waitFor(passage));
  for (const join of plan.arrivals) join(passage);
  if (record) waits.push(passage.queueBehindDuplicates(record));
  return waits.some(Boolean) ? Promise.all(waits) : undefined;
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

import {
  type CallOptions,
  defineState,
  type Run,
  ToolError,
  type Toolkit,
  type ToolResult,
  valueKey,
} from "@toolrail/core";

/** One approval for the call, and one for the changes that it plans. */
const MAX_APPROVALS = 2;

/** A model's call, as `run.call` takes it. */
export interface ModelCall {
  readonly name: string;
  readonly args: unknown;
  readonly callId: string | undefined;
  readonly signal?: CallOptions["signal"];
}

export type Decision = { approved: boolean; reason?: string | undefined };

/** A rule on changes holds a call only once it is under way, too late for a framework to ask. */
const heldCalls = defineState(() => new Set<string | undefined>());

export function callAsModel(
  run: Run,
  { name, args, callId, signal }: ModelCall,
): Promise<ToolResult> {
  return run.call(name, args, { callId, signal, fromModel: true });
}

/** For a framework that asks before a call. A call that was held is asked about when it is repeated. */
export async function needsApproval(run: Run, { name, args, callId }: ModelCall): Promise<boolean> {
  if (run.state.get(heldCalls).has(valueKey([name, args]))) return true;
  return (await run.requestApproval(name, args, { callId, fromModel: true })) !== undefined;
}

/** Makes a call. If a person has approved it in the framework, the guard is told when it asks. */
export async function callWithApproval(
  run: Run,
  call: ModelCall,
  isApproved: boolean,
): Promise<ToolResult> {
  for (let granted = 0; ; granted++) {
    const result = await callAsModel(run, call);
    const approval = result.ok ? undefined : result.error.approval;
    if (!approval) {
      if (isApproved) run.state.get(heldCalls).delete(valueKey([call.name, call.args]));
      return result;
    }
    if (!isApproved || granted === MAX_APPROVALS) {
      run.state.get(heldCalls).add(valueKey([call.name, call.args]));
      return result;
    }
    await decide(run, approval.id, { approved: true });
  }
}

/** A decision that someone else has made meanwhile stands, and the next call reports it. */
export async function decide(run: Run, id: string, { approved, reason }: Decision): Promise<void> {
  try {
    await (approved ? run.approvals?.approve(id) : run.approvals?.reject(id, reason));
  } catch (error) {
    if (!ToolError.isInstance(error) || error.code !== "APPROVAL_NOT_FOUND") throw error;
  }
}

/** The run in which one of these calls waits for approval, perhaps in another process. */
export async function runAwaiting(
  { approvals }: Pick<Toolkit, "approvals">,
  scope: string | undefined,
  callIds: readonly string[],
): Promise<string | undefined> {
  const pending = (await approvals?.pendingApprovals({ scope })) ?? [];
  return pending.find((each) => each.scope === scope && callIds.includes(each.callId))?.runId;
}

import {
  type CallOptions,
  defineState,
  type PendingApproval,
  type Run,
  ToolError,
  type Toolkit,
  type ToolResult,
  valueKey,
} from "@toolrail/core";

const STALE = "the answer is to a request that was used, has expired or was never made";
const REPEAT_TO_ASK = "Call again now with the same arguments, and the user will be asked.";

/** A model's call, as `run.call` takes it. */
export interface ModelCall {
  readonly name: string;
  readonly args: unknown;
  readonly callId: string | undefined;
  readonly signal?: CallOptions["signal"];
}

export type Decision = { approved: boolean; reason?: string | undefined };

/** The approval of each call that was held once under way, too late for a framework to ask. */
const heldCalls = defineState(() => new Map<string | undefined, string>());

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

/**
 * Makes a call that a person may have approved in the framework. That answer grants only what was
 * already pending: otherwise, sending it again would repeat the call in a new run.
 */
export async function callWithApproval(
  run: Run,
  call: ModelCall,
  isApproved: boolean,
): Promise<ToolResult> {
  const held = run.state.get(heldCalls);
  const key = (): string | undefined => valueKey([call.name, call.args]);
  const heldId = isApproved ? held.get(key()) : undefined;
  if (heldId !== undefined) {
    held.delete(key());
    await decide(run, heldId, { approved: true });
  }
  const pending = isApproved
    ? await run.approvals?.pendingApprovals({ scope: run.state.run?.scope })
    : [];

  let result = await callAsModel(run, call);
  const asked = approvalOf(result);
  if (isApproved && asked) {
    // A diff that nobody has been shown needs a request of its own.
    const isAboutCall = asked.diff === undefined;
    const wasPending = pending?.some(({ id }) => id === asked.id) ?? false;
    const approved = wasPending || (isAboutCall && heldId !== undefined);
    if (approved || isAboutCall) {
      await decide(run, asked.id, { approved, reason: STALE });
      result = await callAsModel(run, call);
    }
  }
  const waiting = approvalOf(result);
  if (result.ok || waiting?.diff === undefined) return result;
  held.set(key(), waiting.id);
  return { ...result, text: result.text.replace(result.error.suggestion, REPEAT_TO_ASK) };
}

export function approvalOf(result: ToolResult): PendingApproval | undefined {
  return result.ok ? undefined : result.error.approval;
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

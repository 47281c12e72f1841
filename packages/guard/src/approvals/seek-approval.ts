import { hash, randomBytes } from "node:crypto";
import { inspect } from "node:util";
import {
  type PendingApproval,
  restore,
  type ToolCall,
  ToolError,
  takeSnapshot,
  toJson,
} from "@toolrail/core";
import { NOT_APPROVED } from "../rules/approval.ts";
import { type ApprovalNeed, blocked } from "../rules/rule.ts";
import type { Account } from "../run/account.ts";
import type { Claim } from "../store/claims.ts";
import type { ApprovalDesk } from "./approval-desk.ts";
import { type Request, Requests, type Take } from "./requests.ts";

export interface Question {
  readonly call: ToolCall;
  readonly account: Account;
  /** All the rules that want it. One approval answers them together. */
  readonly needs: readonly ApprovalNeed[];
  /** The plan, for an approval of changes. */
  readonly change?: { readonly fingerprint: string; diff(): Promise<string> };
  /** No request is made unless these hold. */
  readonly conditions?: readonly Claim[];
  /** A rejection is left in place, for the call itself to hear. */
  readonly isPreview?: boolean;
}

/** An approval that has been given. */
export interface Grant {
  /** They use it up, and are denied if another call was quicker. */
  readonly claims: readonly Claim[];
  /** For a call that took the claims and then did not go ahead. */
  giveBack(): Promise<void>;
}

/**
 * Finds the stored approval of a call, or requests one and throws `APPROVAL_REQUIRED`. Gives nothing
 * if the state changed meanwhile, so that the caller looks at everything again.
 */
export async function seekApproval(
  desk: ApprovalDesk,
  question: Question,
): Promise<Grant | undefined> {
  const { call, account, needs, conditions = [] } = question;
  const take: Take = (claims) => account.take(claims);
  const name = requestsName(question);
  const requests = await Requests.read(take, name);
  const callId = call.isNamed ? call.callId : "";
  const own = requests.all.find((each) => each.callId === callId);
  // A model that is told to try again does so under a new call id.
  const decided =
    requests.all.find(({ state }) => state === "approved") ??
    requests.all.find(({ state, wasReported }) => state === "rejected" && !wasReported);
  let request = own ?? decided;

  if (request?.state === "approved") {
    const approved = request;
    return {
      claims: requests.swap(approved, undefined),
      giveBack: () => putBack(take, name, approved),
    };
  }
  if (request?.state === "rejected") {
    // It stands for the call that asked. Once the model knows, a new call asks the user anew.
    const kept = call.isNamed && request === own ? { ...request, wasReported: true } : undefined;
    if (!question.isPreview) await take(requests.swap(request, kept));
    const reason = request.reason
      ? `The call was not approved: ${request.reason}`
      : NOT_APPROVED.reason;
    throw blocked({
      ...NOT_APPROVED,
      reason,
      suggestion: needs[0]?.suggestion ?? NOT_APPROVED.suggestion,
    });
  }

  const diff = await question.change?.diff();
  if (!request) {
    const until = requests.now + Math.min(...needs.map(({ ms }) => ms));
    request = { id: randomBytes(8).toString("hex"), callId, until, state: "pending" };
    const { denials } = await take([...conditions, ...requests.swap(undefined, request)]);
    if (denials.length > 0) return undefined;
  }
  const approval: PendingApproval = {
    id: request.id,
    toolName: call.tool.name,
    args: Object.fromEntries(Object.entries(call.args).map(([key, value]) => [key, shown(value)])),
    runId: call.runId,
    callId: call.callId,
    scope: call.scope,
    ...(diff !== undefined && { diff }),
    expiresAt: new Date(request.until).toISOString(),
  };
  await desk.file(name, approval, request.until - requests.now);
  throw new ToolError({
    code: "APPROVAL_REQUIRED",
    message: `${diff === undefined ? "This call" : "This change"} of ${call.tool.name} needs approval, and has not been made. The request is ${request.id}.`,
    suggestion: "Tell the user. Once it is approved, call again with the same arguments.",
    rule: "approval",
    approval,
  });
}

function requestsName({ call, needs, change }: Question): string {
  const { tool, argumentsKey, runId } = call;
  if (argumentsKey === undefined) {
    throw blocked({
      rule: "approval",
      reason:
        "The call needs approval, but its arguments are too large or hold a stream or a function.",
      suggestion: "Call again with less, or with plain data.",
    });
  }
  const run = needs.every(({ per }) => per === "scope") ? null : runId;
  const subject = JSON.stringify([run, tool.name, argumentsKey, change?.fingerprint]);
  return `approval:${hash("sha256", subject).slice(0, 32)}`;
}

async function putBack(take: Take, name: string, request: Request): Promise<void> {
  for (;;) {
    const requests = await Requests.read(take, name);
    if ((await take(requests.swap(undefined, request))).denials.length === 0) return;
  }
}

/** A copy that can be stored. An instance of a class is shown as its JSON, or else as text. */
function shown(value: unknown): unknown {
  const snapshot = takeSnapshot(value, Number.POSITIVE_INFINITY);
  if (snapshot) return restore(snapshot.root);
  try {
    return JSON.parse(toJson(value));
  } catch {
    return inspect(value);
  }
}

import { type Approvals, type PendingApproval, ToolError, toJson } from "@toolrail/core";

/** The question's key in `inputRequests`, and the answer's in `inputResponses`. */
export const APPROVAL_KEY = "toolrail/approval";

/** With its escapes, a question stays below the 10 MiB at which clients hang up. */
const MAX_QUESTION_CHARS = 1_000_000;

export interface ApprovalQuestion {
  message: string;
  requestedSchema: { type: "object"; properties: Record<string, never> };
}

/**
 * A form without fields, which a person accepts or declines. There is none if the client shows no
 * forms, or if it could not hold all that the answer would allow.
 */
export function approvalQuestion(
  { toolName, args, diff }: PendingApproval,
  clientCapabilities: unknown,
): ApprovalQuestion | undefined {
  if (!showsForms(clientCapabilities)) return undefined;
  const subject = diff === undefined ? "run with these arguments" : "make this change";
  const message = `Allow ${toolName} to ${subject}?\n${diff ?? toJson(args, { indent: 2 })}`;
  if (message.length > MAX_QUESTION_CHARS) return undefined;
  return { message, requestedSchema: { type: "object", properties: {} } };
}

/** Stores the person's decision. False if there was none, as when the form was dismissed. */
export async function storeDecision(
  approvals: Approvals | undefined,
  approvalId: string,
  answer: unknown,
): Promise<boolean> {
  const action = (answer as { action?: unknown } | null | undefined)?.action;
  if (!approvals || (action !== "accept" && action !== "decline")) return false;
  try {
    if (action === "accept") await approvals.approve(approvalId);
    else await approvals.reject(approvalId, "The user declined.");
  } catch (error) {
    // It expired or was decided elsewhere. The call finds out which, but a "no" must hold.
    if (action === "decline" || ToolError.from(error).code !== "APPROVAL_NOT_FOUND") throw error;
  }
  return true;
}

/** A client that names no mode of elicitation does. */
function showsForms(capabilities: unknown): boolean {
  const modes = (capabilities as { elicitation?: unknown } | undefined)?.elicitation;
  return typeof modes === "object" && modes !== null && ("form" in modes || !("url" in modes));
}

import { type Approvals, type PendingApproval, ToolError, toJson } from "@toolrail/core";

/** The question's key in `inputRequests`, and the answer's in `inputResponses`. */
export const APPROVAL_KEY = "toolrail/approval";

const MAX_SHOWN_CHARS = 20_000;

export interface ApprovalQuestion {
  message: string;
  requestedSchema: { type: "object"; properties: Record<string, never> };
}

/** Whether a client with these capabilities shows forms. One that names no mode does. */
export function canAsk(capabilities: unknown): boolean {
  const modes = (capabilities as { elicitation?: unknown } | undefined)?.elicitation;
  return typeof modes === "object" && modes !== null && ("form" in modes || !("url" in modes));
}

/** A form without fields, which a person accepts or declines. */
export function approvalQuestion({ toolName, args, diff }: PendingApproval): ApprovalQuestion {
  const details = diff ?? toJson(args, { indent: 2 });
  const hidden = details.length - MAX_SHOWN_CHARS;
  const warning = hidden > 0 ? `\n[${hidden} more characters are not shown.]` : "";
  const subject = diff === undefined ? "run with these arguments" : "make this change";
  return {
    message: `Allow ${toolName} to ${subject}?\n${details.slice(0, MAX_SHOWN_CHARS)}${warning}`,
    requestedSchema: { type: "object", properties: {} },
  };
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

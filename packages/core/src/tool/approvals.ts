import type { PendingApproval } from "../errors/pending-approval.ts";
import type { ToolCall } from "./middleware.ts";
import type { AnyTool } from "./tool.ts";

/** What the adapters need of a guard to ask for approval in a framework's own way. */
export interface Approvals {
  /** Whether any call of this tool could have to wait for a stored approval. */
  covers(tool: AnyTool): boolean;
  /** Of one scope, or of all. */
  pendingApprovals(filter?: { scope?: string | undefined }): Promise<PendingApproval[]>;
  /** The approval that the call still lacks, now stored as pending. It counts nothing. */
  request(call: ToolCall): Promise<PendingApproval | undefined>;
  approve(id: string): Promise<void>;
  reject(id: string, reason?: string): Promise<void>;
}

import type { PendingApproval } from "../errors/pending-approval.ts";
import type { ToolCall } from "./middleware.ts";

/** What the adapters need of a guard to ask for approval in a framework's own way. */
export interface Approvals {
  /** The approval that the call still lacks, now stored as pending. It counts nothing. */
  request(call: ToolCall): Promise<PendingApproval | undefined>;
  approve(id: string): Promise<void>;
  reject(id: string, reason?: string): Promise<void>;
}

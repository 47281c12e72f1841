/** A call that waits for a person's decision. It is plain data. */
export interface PendingApproval {
  readonly id: string;
  readonly toolName: string;
  /** Parsed, with defaults filled in. */
  readonly args: Readonly<Record<string, unknown>>;
  readonly runId: string;
  readonly callId: string;
  readonly scope: string | undefined;
  /** For a rule on changes: what the call would do to files. */
  readonly diff?: string | undefined;
  /** In ISO 8601, UTC. */
  readonly expiresAt: string;
}

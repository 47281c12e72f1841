import {
  type AnyTool,
  type Display,
  defineTool,
  type PendingApproval,
  toJson,
} from "@toolrail/core";
import type { ToolExecutionGuard } from "@toolrail/guard";
import type { Workspace } from "@toolrail/workspace";
import * as z from "zod";
import { printable, showDiff } from "../runs/show-diff.ts";
import { guardFlags } from "./guard-flags.ts";

const { redis } = guardFlags;
const id = z.string().min(1).describe("An id from approval.list.");

/** Where the owner decides on calls that wait. These are never offered to a model. */
export function approvalCommands({ stateDir }: Workspace): AnyTool[] {
  async function withGuard<Value>(
    url: string | undefined,
    work: (guard: ToolExecutionGuard) => Promise<Value>,
  ): Promise<Value> {
    const guard = (await import("./open-guard.ts")).storedGuard({ rules: [] }, url, stateDir);
    return work(guard).finally(() => guard.close());
  }

  return [
    defineTool({
      name: "approval_list",
      description: "List the calls that wait for approval, with the diff of each change.",
      input: z.object({ scope: guardFlags.scope.describe("Only those of this scope."), redis }),
      effect: "read",
      execute: ({ scope, redis }) =>
        withGuard(redis, async (guard) => ({ approvals: await guard.pendingApprovals({ scope }) })),
      toText: ({ approvals }, { display }) =>
        approvals.map((each) => showApproval(each, display)).join("\n\n") || "No call is waiting.",
      command: { name: "approval.list", examples: [{}] },
    }),
    defineTool({
      name: "approval_grant",
      description: "Let a waiting call through once, when the agent makes it again.",
      input: z.object({ id, redis }),
      execute: ({ id, redis }) =>
        withGuard(redis, (guard) => guard.approve(id).then(() => ({ granted: id }))),
      toText: ({ granted }) => `Granted ${granted}. The agent can make the call again.`,
      command: {
        name: "approval.grant",
        positionals: ["id"],
        examples: [{ id: "3f9c2a71d04be865" }],
      },
    }),
    defineTool({
      name: "approval_deny",
      description: "Refuse a waiting call.",
      input: z.object({
        id,
        reason: z.string().optional().describe("What to tell the agent."),
        redis,
      }),
      execute: ({ id, reason, redis }) =>
        withGuard(redis, (guard) => guard.reject(id, reason).then(() => ({ denied: id }))),
      toText: ({ denied }) => `Denied ${denied}.`,
      command: {
        name: "approval.deny",
        positionals: ["id", "reason"],
        examples: [{ id: "3f9c2a71d04be865", reason: "Not before the release." }],
      },
    }),
  ];
}

function showApproval(approval: PendingApproval, display: Display): string {
  const { id, toolName, args, scope, runId, expiresAt, diff } = approval;
  const lines = [
    `${id}  ${toolName} ${toJson(args)}`,
    `  ${scope === undefined ? "" : `scope ${scope}, `}run ${runId}, expires ${expiresAt}`,
  ];
  // The agent chose the arguments, and a client the run's id. Neither may forge a line.
  const heading = lines.map((line) => printable(line).replace(/\r?\n/g, "\\n")).join("\n");
  return diff ? `${heading}\n${showDiff(diff, display).toString().trimEnd()}` : heading;
}

import { lazy } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import type { ChangeContext, ChangeOutcome, ChangeRequest, Plan } from "./change-request.ts";

export const REPEATED_TEXT = "This same call has already been applied, so nothing was changed.";

const loadTransaction = lazy(() => import("./transaction.ts"));

/**
 * ```ts
 * await changeFiles(workspace, context, { tool: "shout", paths: [path] }, (change) =>
 *   change.write(path, change.read(path).toString().toUpperCase()),
 * );
 * ```
 * The one way to change files: lock, compare, stage, back up, flush, rename. All steps of the plan
 * land or none does, also if the process is killed, and one `undo` reverts them.
 */
export async function changeFiles(
  sandbox: Sandbox,
  context: ChangeContext,
  request: ChangeRequest,
  plan: Plan,
): Promise<ChangeOutcome> {
  return (await loadTransaction()).runChange(sandbox, context, request, plan);
}

import { lazy } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import type { ChangeContext, ChangeOutcome, ChangeRequest, Plan } from "./change-request.ts";

export const REPEATED_TEXT = "This same call has already been applied, so nothing was changed.";

const load = lazy(() => import("./run-change.ts"));

/**
 * ```ts
 * await changeFiles(workspace, context, { tool: "shout", paths: [path] }, (change) =>
 *   change.write(path, change.read(path).toString().toUpperCase()),
 * );
 * ```
 * The one way to change files: lock, compare, stage, back up, flush, rename. All steps of the plan
 * land or none does, also if the process is killed, and one `undo` reverts them. The plan may run
 * more than once, so it should return what it found, as `value`. A repeated call has none.
 */
export async function changeFiles<Value>(
  sandbox: Sandbox,
  context: ChangeContext,
  request: ChangeRequest,
  plan: Plan<Value>,
): Promise<ChangeOutcome & { value: Value | undefined }> {
  const { runChange } = await load();
  let value: Value | undefined;
  const outcome = await runChange(sandbox, context, request, async (change, incoming) => {
    value = await plan(change, incoming);
  });
  return { ...outcome, value: outcome.repeated ? undefined : value };
}

import { hasErrno } from "@toolrail/core";
import type { OpenFile, Sandbox } from "@toolrail/validators";
import { noteWorkspaceUse } from "../run-state/bypasses.ts";
import { Operation } from "../store/operation.ts";
import type { ChangeContext, ChangeOutcome, ChangeRequest, Plan } from "./change-request.ts";
import { Postponed } from "./review.ts";
import { Transaction } from "./transaction.ts";

/** Tries a change until it has landed or is refused. No lock is held between two tries. */
export async function runChange(
  sandbox: Sandbox,
  context: ChangeContext,
  request: ChangeRequest,
  plan: Plan,
): Promise<ChangeOutcome> {
  noteWorkspaceUse(context.state, context.callId);
  const operation = new Operation(sandbox, context.signal);
  let acrossDevices = false;
  let input: OpenFile | undefined;
  try {
    for (;;) {
      const incoming = input &&
        request.incoming && { ...request.incoming, content: input.stream() };
      const again = incoming ? { ...request, incoming } : request;
      try {
        return await new Transaction(operation, context, again, acrossDevices).run(plan);
      } catch (error) {
        if (error instanceof Postponed) {
          input?.close();
          input = error.input;
          await error.wait();
          continue;
        }
        // Only trying tells: two mounts of one device refuse a rename, and so does a mounted file.
        const needsCopy = hasErrno((error as Error).cause, "EXDEV", "EBUSY");
        if (!needsCopy || acrossDevices || request.incoming) throw error;
        acrossDevices = true;
      }
    }
  } finally {
    input?.close();
  }
}

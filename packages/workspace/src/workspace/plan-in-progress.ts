import { AsyncLocalStorage } from "node:async_hooks";
import { ToolError } from "@toolrail/core";
import { overlap } from "@toolrail/validators";

const held = new AsyncLocalStorage<{ paths: readonly string[] }>();
let plans = 0;

/** Runs a user's plan, which holds the lock on `paths`. */
export async function asPlan<Value>(
  paths: readonly string[],
  plan: () => Promise<Value>,
): Promise<Value> {
  const lock = { paths: [...(held.getStore()?.paths ?? []), ...paths] };
  plans++;
  try {
    return await held.run(lock, plan);
  } finally {
    lock.paths = [];
    // While it is enabled, every promise of the process costs more.
    if (--plans === 0) held.disable();
  }
}

/** A change that a plan starts on its own paths would wait for that plan for ever. */
export function refuseOwnLock(paths: readonly string[]): void {
  if (!overlap(held.getStore()?.paths ?? [], paths)) return;
  throw new ToolError({
    code: "INVALID_ARGUMENTS",
    message: "A plan has started another change of the paths that it has locked.",
    suggestion: "Inside `workspace.change`, write through the `files` that the plan is given.",
  });
}

import { existsSync, readdirSync } from "node:fs";
import { lazy, type Middleware } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { Operation } from "../store/operation.ts";
import { Store } from "../store/store.ts";

const loadRecovery = lazy(() => import("../landing/recover.ts"));

/** So that no tool sees half of a change whose process was killed. */
export function recoverFirst(sandbox: Sandbox): Middleware {
  const { pending } = new Store(sandbox.stateDir);
  return ({ tool }, next) => {
    // A change recovers what is in its way, once it holds the lock.
    const recovers = tool.effect === "write" && tool.tags?.includes("files");
    if (recovers || !holdsJournal(pending) || sandbox.paths.policy.data.readOnly === true)
      return next();
    return loadRecovery()
      .then(({ recoverAll }) => recoverAll(new Operation(sandbox)))
      .then(next, next);
  };
}

function holdsJournal(pending: string): boolean {
  try {
    return existsSync(pending) && readdirSync(pending).length > 0;
  } catch {
    // Reading does not depend on the state folder.
    return false;
  }
}

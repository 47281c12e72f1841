import { existsSync, readdirSync } from "node:fs";
import { lazy, type Middleware } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { storeOf } from "../history/store.ts";
import { Workplace } from "./workplace.ts";

const loadRecovery = lazy(() => import("./recover.ts"));

/** For tools that only read, so that they do not see half of a change whose process was killed. */
export function recoverFirst(sandbox: Sandbox): Middleware {
  const { pending } = storeOf(sandbox);
  return (_call, next) => {
    if (!holdsJournal(pending) || sandbox.paths.policy.data.readOnly === true) return next();
    return loadRecovery()
      .then(({ recoverAll }) => recoverAll(new Workplace(sandbox)))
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

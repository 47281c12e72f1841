import type { RunState } from "@toolrail/core";
import type { RunName } from "../store/format.ts";

/** As history stores it. A change that is made outside any run has none. */
export function nameOf({ run }: RunState): RunName | undefined {
  return run && { id: run.id, scope: run.scope, client: run.client };
}

export function isSameRun(one: RunName | undefined, other: RunName | undefined): boolean {
  return one !== undefined && one.id === other?.id && one.scope === other.scope;
}

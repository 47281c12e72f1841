import type { ToolContext } from "@toolrail/core";

/** Tells the cache that a result belongs to its run, as it does for a tool that reads `state`. */
export function tieToRun(context: ToolContext): void {
  void context.state;
}

/** A framework's data about an execution. Reading it, but for `freeKeys`, ties the result to the run. */
export function watched<Data>(
  data: Data,
  context: ToolContext,
  freeKeys: readonly PropertyKey[] = [],
): Data {
  if (typeof data !== "object" || data === null) return data;
  return new Proxy(data, {
    get(target, key) {
      if (!freeKeys.includes(key)) tieToRun(context);
      return Reflect.get(target, key);
    },
  });
}

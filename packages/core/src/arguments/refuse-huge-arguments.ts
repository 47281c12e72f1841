import { ToolError } from "../errors/tool-error.ts";

/** More than a model can write in one reply, and few enough to check without holding others up. */
const MAX_VALUES = 50_000;

/** Parsing cannot be interrupted, and its cost grows with the number of values, not their size. */
export function refuseHugeArguments(args: object): void {
  const containers = [args];
  let count = 0;
  for (const container of containers) {
    const values: unknown[] = Array.isArray(container) ? container : Object.values(container);
    // An empty object is no less work: each of its missing fields is reported.
    count += Math.max(1, values.length);
    if (count > MAX_VALUES) {
      throw new ToolError({
        code: "LIMIT_EXCEEDED",
        message: `The arguments hold more than ${MAX_VALUES} values.`,
        suggestion: "Split the work into several calls.",
      });
    }
    for (const value of values) {
      if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) continue;
      containers.push(value);
    }
  }
}

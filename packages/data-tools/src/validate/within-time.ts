import { createContext, Script } from "node:vm";
import { lazy } from "@toolrail/core";

const runner = lazy(() => ({ script: new Script("work()"), context: createContext() }));

/** The result of synchronous work, or nothing if it took too long. Only V8 itself can stop a regex. */
export function withinTime<Result>(
  milliseconds: number,
  work: () => Result,
): { result: Result } | undefined {
  const { script, context } = runner();
  context.work = work;
  try {
    return {
      result: script.runInContext(context, { timeout: Math.max(1, Math.ceil(milliseconds)) }),
    };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  } finally {
    context.work = undefined;
  }
}

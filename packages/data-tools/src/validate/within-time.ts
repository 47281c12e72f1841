import { type Context, createContext, Script } from "node:vm";

let runner: { script: Script; context: Context } | undefined;

/** Runs synchronous work, and tells whether it finished. Only V8 itself can stop a regex. */
export function withinTime(milliseconds: number, work: () => void): boolean {
  runner ??= { script: new Script("work()"), context: createContext() };
  const { script, context } = runner;
  context.work = work;
  try {
    script.runInContext(context, { timeout: Math.max(1, Math.ceil(milliseconds)) });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
    throw error;
  } finally {
    context.work = undefined;
  }
}

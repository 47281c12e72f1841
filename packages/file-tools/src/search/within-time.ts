import { type Context, createContext, Script } from "node:vm";

const callWork: Script = new Script("work()");
let holder: Context | undefined;

/**
 * Runs `work`, or gives nothing if it takes too long. Nothing else can stop a regex in this thread.
 * Work that is stopped runs no `catch` or `finally`.
 */
export function withinTime<Result>(timeoutMs: number, work: () => Result): Result | undefined {
  holder ??= createContext();
  holder.work = work;
  try {
    return callWork.runInContext(holder, { timeout: timeoutMs, displayErrors: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return undefined;
    throw error;
  } finally {
    holder.work = undefined;
  }
}

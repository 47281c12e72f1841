import { hasErrno } from "../errors/has-errno.ts";
import { lazy } from "../tool/lazy.ts";

const runner = lazy(() => {
  const { Script, createContext } = process.getBuiltinModule("node:vm");
  return { script: new Script("work()"), context: createContext() };
});

/**
 * The result of synchronous `work`, or `undefined` if it takes too long. Nothing else can stop a
 * regex in this thread. Work that is stopped runs no `catch` or `finally`.
 */
export function withinTime<Result>(timeoutMs: number, work: () => Result): Result | undefined {
  const { script, context } = runner();
  const timeout = Math.max(1, Math.ceil(timeoutMs));
  context.work = work;
  try {
    return script.runInContext(context, { timeout, displayErrors: false });
  } catch (error) {
    if (hasErrno(error, "ERR_SCRIPT_EXECUTION_TIMEOUT")) return undefined;
    throw error;
  } finally {
    context.work = undefined;
  }
}

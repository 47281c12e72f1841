import type { RunState } from "@toolrail/core";
import { defineState, type Middleware, type ToolCall, ToolError } from "@toolrail/core";
import type { Sandbox } from "@toolrail/validators";
import { newChangeId } from "../store/change-id.ts";
import { appendToRunLog } from "../store/run-log.ts";
import { Store } from "../store/store.ts";
import { isCommand } from "./command-history.ts";
import { nameOf } from "./run-name.ts";

/** A tool that fails in any other way has refused, and so has done nothing. */
const MAY_HAVE_ACTED: readonly string[] = ["TOOL_FAILED", "TIMEOUT", "CANCELLED"];

/** The calls of writers under way, by id, and whether each has used the workspace. */
const writers = defineState(() => new Map<string, boolean>());

/** Notes in a run's log each call of a writing tool that no revert can take back. */
export function logBypasses(sandboxOf: (call: ToolCall) => Sandbox | Promise<Sandbox>): Middleware {
  const watch: Middleware = async (call, next) => {
    const calls = call.state.get(writers);
    calls.set(call.callId, false);
    let hasActed = true;
    try {
      return await next();
    } catch (error) {
      hasActed = MAY_HAVE_ACTED.includes(ToolError.from(error).code);
      throw error;
    } finally {
      const isBypass = hasActed && calls.get(call.callId) === false;
      calls.delete(call.callId);
      // The call has had its effect, and its caller must hear that whatever becomes of the log.
      if (isBypass) await log(call).catch(() => {});
    }
  };

  async function log(call: ToolCall): Promise<void> {
    const { stateDir, paths } = await sandboxOf(call);
    const { tool, callId, state } = call;
    const run = nameOf(state);
    // A tool of the workspace, such as sqlite_execute, has changed files there.
    const within = tool.toolkitMiddleware ? paths.baseDir : undefined;
    const bypass = { tool: tool.name, callId };
    if (run) appendToRunLog(new Store(stateDir), { run, id: newChangeId(), within, bypass });
  }

  // Each factory of a toolkit brings one of these, and the first does the work.
  return (call, next) =>
    call.tool.effect === "read" || isCommand(call.state) || call.state.get(writers).has(call.callId)
      ? next()
      : watch(call, next);
}

export function noteWorkspaceUse(state: RunState, callId: string | undefined): void {
  const calls = state.get(writers);
  if (callId !== undefined && calls.has(callId)) calls.set(callId, true);
}

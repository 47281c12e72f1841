import type { ToolContext } from "@toolrail/core";
import { tieToRun, watched } from "../bridge/watched.ts";
import type { LangChainCall } from "./current-call.ts";

const FRAMEWORK_KEY = /^(__pregel_|checkpoint_|langgraph_|lc_|ls_)/;

/** The agent's config for one of its own tools, whose result must not reach another user. */
export function inheritedConfig(call: LangChainCall, context: ToolContext): LangChainCall {
  const { configurable = {}, metadata } = call;
  // LangChain copies these, so a read cannot be seen: that they hold something has to do.
  if (applicationEntries({ ...call.context, ...configurable, ...metadata }).length > 0) {
    tieToRun(context);
  }
  return {
    ...call,
    signal: context.signal,
    state: watched(call.state, context),
    config: watched(call.config, context),
    // Where `getCurrentTaskInput` finds the state.
    configurable: {
      ...configurable,
      __pregel_scratchpad: watched(configurable.__pregel_scratchpad, context),
    },
  };
}

/** What the application, rather than the framework, put into a part of the config. */
export function applicationEntries(part: object = {}): [string, unknown][] {
  return Object.entries(part).filter(([key]) => !FRAMEWORK_KEY.test(key));
}

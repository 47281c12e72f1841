import { AsyncLocalStorage } from "node:async_hooks";
import type { ToolRunnableConfig } from "@langchain/core/tools";

/** What LangChain passes to a tool beside the arguments. An agent or graph adds these fields. */
export type LangChainCall = ToolRunnableConfig & {
  control?: object;
  writer?: object | null;
  heartbeat?: object;
  interrupt?: (value: unknown) => unknown;
  state?: unknown;
  config?: unknown;
};

/** Carries that through the pipeline, to the tools that came from LangChain. */
export const currentCall: AsyncLocalStorage<LangChainCall> = new AsyncLocalStorage();

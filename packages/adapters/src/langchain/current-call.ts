import { AsyncLocalStorage } from "node:async_hooks";
import type { ToolRunnableConfig } from "@langchain/core/tools";

/** What LangChain passes to a tool beside the arguments. An agent or graph adds these fields. */
export type LangChainCall = ToolRunnableConfig & {
  /** LangGraph makes one for each execution of a graph. */
  control?: object;
  state?: unknown;
  config?: unknown;
};

/** Carries that through the pipeline, to the tools that came from LangChain. */
export const currentCall: AsyncLocalStorage<LangChainCall> = new AsyncLocalStorage();

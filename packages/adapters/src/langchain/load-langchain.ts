import { importOptional } from "@toolrail/core";

export type LangChain = typeof import("@langchain/core/tools") &
  typeof import("@langchain/core/messages") &
  typeof import("@langchain/core/runnables") &
  typeof import("@langchain/core/utils/json_schema") &
  typeof import("@langchain/core/utils/types");

export function loadLangChain(): Promise<LangChain> {
  return importOptional("@langchain/core", async () => ({
    ...(await import("@langchain/core/tools")),
    ...(await import("@langchain/core/messages")),
    ...(await import("@langchain/core/runnables")),
    ...(await import("@langchain/core/utils/json_schema")),
    ...(await import("@langchain/core/utils/types")),
  }));
}

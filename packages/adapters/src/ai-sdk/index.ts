export type { Reply } from "../bridge/reply.ts";
export { fromAiSdkTools } from "./from-ai-sdk-tools.ts";
export { toAiSdkTools } from "./to-ai-sdk-tools.ts";

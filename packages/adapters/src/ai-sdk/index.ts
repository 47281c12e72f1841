export type { Reply } from "../bridge/reply.ts";
export { fromAiSdkTools } from "./from-ai-sdk-tools.ts";
export { type AiSdkTools, type StepOutput, toAiSdkTools } from "./to-ai-sdk-tools.ts";

export { toOpenAiAgentsTools } from "./to-openai-agents-tools.ts";

export { runChatCompletionsCalls, toChatCompletionsTools } from "./chat-completions.ts";
export { runResponsesCalls, toResponsesTools } from "./responses.ts";

export { runAnthropicCalls, toAnthropicTools } from "./messages.ts";

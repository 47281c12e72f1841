import { repeatsKey } from "./json-spans.ts";
import { ErrorCode, errorResponse, type Message } from "./message.ts";

/** The error for a client's message that a server might read as a call which the guard has not seen. */
export function refusalOfMalformed({ text, json, id, method }: Message): Message | undefined {
  const invalid = (problem: string): Message =>
    errorResponse(method === undefined ? undefined : id, ErrorCode.invalidRequest, problem);
  if (!json) {
    if (/^\s*\[/.test(text)) return invalid("MCP has no batches. Send one message at a time.");
    return errorResponse(undefined, ErrorCode.parseError, "The message is no JSON object.");
  }
  if (repeatsKey(text, json)) return invalid("An object in the message has the same key twice.");
  if (method === "tools/call" && id === undefined) return invalid("A call needs an id.");
  return undefined;
}

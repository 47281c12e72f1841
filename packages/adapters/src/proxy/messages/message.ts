import { toJson } from "@toolrail/core";
import { replaceAt } from "./json-spans.ts";
import { parseExactly } from "./parse-exactly.ts";

export type RequestId = string | number | bigint;
export type JsonObject = Record<string, unknown>;

/** A JSON-RPC message: its text, which is what gets forwarded, and what that says. */
export interface Message {
  /** One line, without its end. */
  readonly text: string;
  /** Absent where the text is no JSON object. Numbers keep their digits. */
  readonly json: JsonObject | undefined;
  readonly id: RequestId | undefined;
  readonly method: string | undefined;
  readonly params: JsonObject;
}

export interface RequestMessage extends Message {
  readonly id: RequestId;
  readonly method: string;
}

export const ErrorCode = {
  parseError: -32700,
  invalidRequest: -32600,
  methodNotFound: -32601,
  invalidParams: -32602,
  internalError: -32603,
  headerMismatch: -32020,
  missingCapability: -32021,
  unsupportedVersion: -32022,
} as const;

export const MetaKey = {
  version: "io.modelcontextprotocol/protocolVersion",
  clientInfo: "io.modelcontextprotocol/clientInfo",
  capabilities: "io.modelcontextprotocol/clientCapabilities",
  logLevel: "io.modelcontextprotocol/logLevel",
  subscriptionId: "io.modelcontextprotocol/subscriptionId",
} as const;

export const CANCELLED = "notifications/cancelled";

/** Far more than clients take, and less than the longest string. */
export const MAX_MESSAGE_BYTES: number = 256 * 1024 * 1024;

const NOTHING: JsonObject = Object.freeze({});

export function parseMessage(source: string): Message {
  const json = parseObject(source);
  const { id, method, params } = json ?? NOTHING;
  // In valid JSON a line break is only white space, but a reader of lines would end the message.
  const hasBreaks = source.includes("\n") || source.includes("\r");
  return {
    text: hasBreaks ? source.trimEnd().replace(/[\r\n]/g, " ") : source,
    json,
    id: isRequestId(id) ? id : undefined,
    method: typeof method === "string" ? method : undefined,
    params: objectOf(params),
  };
}

export function createMessage(members: JsonObject): Message {
  return parseMessage(toJson({ jsonrpc: "2.0", ...members }));
}

export function errorResponse(
  id: RequestId | undefined,
  code: number,
  message: string,
  data?: unknown,
): Message {
  return createMessage({ id: id ?? null, error: { code, message, data } });
}

/** The message with another value at `path`, if it has one there. All other text stays. */
export function withValue(message: Message, path: readonly string[], value: unknown): Message {
  const text = replaceAt(message.text, path, toJson(value));
  return text === message.text ? message : parseMessage(text);
}

/** The error that a call gets from Toolrail itself, as a result that its model reads. */
export function refusalResponse(request: RequestMessage, text: string): Message {
  const resultType = isModern(request) ? "complete" : undefined;
  const result = { content: [{ type: "text", text }], isError: true, resultType };
  return createMessage({ id: request.id, result });
}

/** From revision 2026-07-28 on, each request names its revision. */
export function isModern(message: Message): boolean {
  return MetaKey.version in metaOf(message);
}

export function isRequest(message: Message): message is RequestMessage {
  return message.method !== undefined && message.id !== undefined;
}

export function isResponse({ json, method }: Message): boolean {
  return json !== undefined && method === undefined;
}

/** The request that a message cancels, if it is a cancellation. */
export function cancelledId({ method, params }: Message): RequestId | undefined {
  return method === CANCELLED && isRequestId(params.requestId) ? params.requestId : undefined;
}

export function resultOf({ json }: Message): JsonObject {
  return objectOf(json?.result);
}

export function metaOf({ params }: Message): JsonObject {
  return objectOf(params._meta);
}

/** An empty object for anything else, so that a peer's malformed message reads as one that is silent. */
export function objectOf(value: unknown): JsonObject {
  return isObject(value) ? value : NOTHING;
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isRequestId(id: unknown): id is RequestId {
  return typeof id === "string" || typeof id === "bigint" || Number.isFinite(id);
}

function parseObject(text: string): JsonObject | undefined {
  try {
    const value = parseExactly(text);
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}

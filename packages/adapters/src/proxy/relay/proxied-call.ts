import { isDeepStrictEqual } from "node:util";
import { type ToolResult, unlessAborted } from "@toolrail/core";
import { APPROVAL_KEY } from "../../mcp/approval-question.ts";
import { filterAt } from "../messages/json-spans.ts";
import {
  createMessage,
  isModern,
  type JsonObject,
  type Message,
  objectOf,
  parseMessage,
  type RequestMessage,
  refusalResponse,
  resultOf,
} from "../messages/message.ts";
import type { Forwardable } from "../tools/server-toolkit.ts";
import type { ServerConnection } from "../upstream/server-connection.ts";

/** Answers the call's request with `input_required`, and settles when the client is back. */
export type Suspend = (call: ProxiedCall, interim: Message) => Promise<void>;

/**
 * A client's call of a tool. From revision 2026-07-28 on it takes a new request for each question
 * that the client is asked, and all of those are one call to the guard.
 */
export class ProxiedCall implements Forwardable {
  /** The latest of its requests. */
  request: RequestMessage;
  isPlain: boolean;
  readonly stop = new AbortController();
  readonly #server: ServerConnection;
  readonly #suspend: Suspend;
  #response: Message | undefined;

  constructor(request: RequestMessage, server: ServerConnection, suspend: Suspend) {
    const { task, requestState, inputResponses } = request.params;
    this.request = request;
    this.isPlain = (task ?? requestState ?? inputResponses) === undefined;
    this.#server = server;
    this.#suspend = suspend;
  }

  async forward(tool: JsonObject): Promise<Message> {
    for (;;) {
      this.stop.signal.throwIfAborted();
      const request = withoutApproval(this.request);
      const response = await unlessAborted(
        new Promise<Message>((resolve) => this.#server.request(request, resolve, tool)),
        this.stop.signal,
      );
      const { resultType = "complete" } = resultOf(response);
      if (resultType !== "complete") this.isPlain = false;
      if (resultType !== "input_required") {
        this.#response = response;
        return response;
      }
      await this.#suspend(this, response);
    }
  }

  /** The server's own text, unless the cache, the guard or middleware has answered otherwise. */
  responseFor(result: ToolResult): Message {
    const response = this.#response;
    const sent = response && resultOf(response);
    if (!result.ok) {
      const isServers = response?.json?.error || sent?.isError;
      return response && isServers ? response : refusalResponse(this.request, result.text);
    }
    if (response && isDeepStrictEqual(result.value, sent)) return response;
    return resultResponse(this.request, result.value);
  }
}

export function resultResponse(request: RequestMessage, value: unknown): Message {
  const result = isModern(request) ? { resultType: "complete", ...objectOf(value) } : value;
  return createMessage({ id: request.id, result });
}

/** The answer to the proxy's own question is none of the server's business. */
function withoutApproval(request: RequestMessage): RequestMessage {
  if (!(APPROVAL_KEY in objectOf(request.params.inputResponses))) return request;
  const keeps = (key?: string): boolean => key !== "inputResponses" && key !== "requestState";
  return parseMessage(filterAt(request.text, ["params"], keeps)) as RequestMessage;
}

import { isDeepStrictEqual } from "node:util";
import { type ToolResult, unlessAborted } from "@toolrail/core";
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
      const response = await unlessAborted(
        new Promise<Message>((resolve) => this.#server.request(this.request, resolve, tool)),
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

  /** Removes the answer to the proxy's own question, which is none of the server's business. */
  takeAnswer(key: string): unknown {
    const { text, params } = this.request;
    const keeps = (name?: string): boolean => name !== "inputResponses" && name !== "requestState";
    this.request = parseMessage(filterAt(text, ["params"], keeps)) as RequestMessage;
    return objectOf(params.inputResponses)[key];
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

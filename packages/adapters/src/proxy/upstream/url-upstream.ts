import { request as http, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { request as https } from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { Semaphore, ToolError } from "@toolrail/core";
import type { Downstream, Upstream } from "../messages/link.ts";
import {
  cancelledId,
  isModern,
  isRequest,
  isResponse,
  type JsonObject,
  type Message,
  type RequestId,
  type RequestMessage,
  resultOf,
  withValue,
} from "../messages/message.ts";
import { requestHeaders } from "../messages/request-headers.ts";
import { readBody, type StreamPosition } from "./read-body.ts";
import { serverFailed } from "./server-connection.ts";

const RETRY_MS = 1000;
const GOODBYE_MS = 1000;
/** Requests whose response has not begun. Each takes a socket. */
const MAX_POSTING = 256;

export interface ServerUrl {
  url: URL;
  headers?: Readonly<Record<string, string>> | undefined;
}

/** A client of Streamable HTTP that, unlike the SDK's, leaves each message as it is written. */
export class UrlUpstream implements Upstream {
  readonly #downstream: Downstream;
  readonly #closing = new AbortController();
  readonly #underWay = new Map<RequestId, { stop: AbortController; isModern: boolean }>();
  /** The owner's, and those that `initialize` settles. */
  readonly #headers: OutgoingHttpHeaders;
  readonly #posting = new Semaphore(MAX_POSTING);
  #url: URL;
  /** The handshake and notifications are delivered before whatever follows them. */
  #turn: Promise<void> = Promise.resolve();

  constructor({ url, headers }: ServerUrl, downstream: Downstream) {
    this.#url = url;
    this.#headers = { ...headers };
    this.#downstream = downstream;
  }

  send(message: Message, tool?: JsonObject): void {
    const cancelled = this.#underWay.get(cancelledId(message) as RequestId);
    cancelled?.stop.abort();
    // From revision 2026-07-28 on, hanging up is the cancellation.
    if (cancelled?.isModern) return;
    if (!isRequest(message)) {
      this.#turn = this.#turn.then(() => this.#notify(message));
      return;
    }
    const stop = new AbortController();
    this.#underWay.set(message.id, { stop, isModern: isModern(message) });
    const answered = this.#turn.then(() => this.#ask(message, tool, stop.signal));
    if (message.method === "initialize") this.#turn = answered;
  }

  drained(): Promise<void> | undefined {
    const turn = this.#posting.acquire();
    if (turn) return turn.then(() => this.#posting.release());
    this.#posting.release();
    return undefined;
  }

  async close(): Promise<void> {
    this.#closing.abort();
    for (const { stop } of this.#underWay.values()) stop.abort();
    if (!this.#headers["mcp-session-id"]) return;
    await this.#fetch("DELETE", {}, AbortSignal.timeout(GOODBYE_MS)).then(discard, () => {});
  }

  async #notify(message: Message): Promise<void> {
    // Nobody waits for an answer. If the server is gone, the next request says so.
    await this.#post(message, undefined, AbortSignal.timeout(10 * RETRY_MS)).then(
      discard,
      () => {},
    );
    if (message.method === "notifications/initialized") void this.#listen();
  }

  /** Settles with the answer, which is the proxy's own error if the server gives none. */
  #ask(request: RequestMessage, tool: JsonObject | undefined, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      let isAnswered = false;
      const deliver = (message: Message): void => {
        if (isResponse(message)) {
          if (isAnswered) return;
          isAnswered = true;
          this.#underWay.delete(request.id);
          const { protocolVersion } = request.method === "initialize" ? resultOf(message) : {};
          if (typeof protocolVersion === "string")
            this.#headers["mcp-protocol-version"] = protocolVersion;
          resolve();
        }
        this.#downstream.send(message, request.id);
      };
      this.#exchange(request, tool, signal, deliver, () => isAnswered).catch((error) => {
        const problem = `The server at ${this.#url.origin} gave no answer: ${reasonOf(error)}.`;
        deliver(serverFailed(request.id, problem));
      });
    });
  }

  async #exchange(
    request: RequestMessage,
    tool: JsonObject | undefined,
    signal: AbortSignal,
    deliver: (message: Message) => void,
    isAnswered: () => boolean,
  ): Promise<void> {
    const position: StreamPosition = {};
    const link = {
      // An error about the HTTP request itself has the id null.
      send(message: Message): void {
        if (!isResponse(message)) deliver(message);
        else if (message.id === request.id) deliver(message);
        else if (message.json?.id === null) deliver(withValue(message, ["id"], request.id));
      },
      drained: () => this.#downstream.drained(),
    };
    let response = await this.#posting.run(() => this.#post(request, tool, signal), signal);
    for (;;) {
      const { statusCode = 0, statusMessage } = response;
      const wasCut = await readBody(response, link, position);
      if (isAnswered()) return;
      const wayOut = statusCode === 401 ? ". Give the proxy a valid Authorization header" : "";
      if (statusCode >= 300) throw new Error(`HTTP ${statusCode} ${statusMessage}${wayOut}`);
      if (!position.lastEventId) {
        throw new Error(
          `${wasCut ? "the connection broke" : "its response ended"}, so the request may or may not have taken effect`,
        );
      }
      await sleep(position.retryMs ?? RETRY_MS, undefined, { signal });
      response = await this.#get(position, signal);
    }
  }

  /** The stream of what belongs to no request. A server that has none answers 405. */
  async #listen(): Promise<void> {
    const { signal } = this.#closing;
    const position: StreamPosition = {};
    while (!signal.aborted) {
      const response = await this.#get(position, signal).catch(() => undefined);
      if (response && response.statusCode !== 200) return discard(response);
      if (response) await readBody(response, this.#downstream, position);
      await sleep(position.retryMs ?? RETRY_MS, undefined, { signal }).catch(() => {});
    }
  }

  #get({ lastEventId }: StreamPosition, signal: AbortSignal): Promise<IncomingMessage> {
    const resume = lastEventId ? { "last-event-id": lastEventId } : {};
    return this.#fetch("GET", { accept: "text/event-stream", ...resume }, signal);
  }

  async #post(
    message: Message,
    tool: JsonObject | undefined,
    signal: AbortSignal,
  ): Promise<IncomingMessage> {
    const headers = {
      accept: "application/json, text/event-stream",
      "content-type": "application/json",
      ...(isModern(message) && requestHeaders(message, tool)),
    };
    let response = await this.#fetch("POST", headers, signal, message.text);
    const { location } = response.headers;
    const moved =
      [307, 308].includes(response.statusCode ?? 0) && location && new URL(location, this.#url);
    // Such as to the same path with a slash. Another origin must not get the owner's headers.
    if (moved && moved.origin === this.#url.origin) {
      discard(response);
      this.#url = moved;
      response = await this.#fetch("POST", headers, signal, message.text);
    }
    const sessionId = response.headers["mcp-session-id"];
    if (message.method === "initialize" && sessionId) this.#headers["mcp-session-id"] = sessionId;
    else if (response.statusCode === 404 && this.#headers["mcp-session-id"]) {
      this.#downstream.end(`The server at ${this.#url.origin} has ended the session.`);
    }
    return response;
  }

  /** Not the global `fetch`, which gives up on a stream that is silent for five minutes. */
  #fetch(
    method: string,
    extra: OutgoingHttpHeaders,
    signal: AbortSignal,
    body?: string,
  ): Promise<IncomingMessage> {
    const options = { method, headers: { ...this.#headers, ...extra }, signal };
    return new Promise((resolve, reject) => {
      const send = this.#url.protocol === "https:" ? https : http;
      send(this.#url, options, resolve).on("error", reject).end(body);
    });
  }
}

function discard(response: IncomingMessage): void {
  response.on("error", () => {}).resume();
}

/** A refusal at each of a host's addresses has a code and no message. */
function reasonOf(error: unknown): string {
  return ToolError.from(error).message || `${(error as NodeJS.ErrnoException).code}`;
}

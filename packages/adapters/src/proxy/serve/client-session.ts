import type { ServerResponse } from "node:http";
import type { HttpSession } from "../../mcp/http-sessions.ts";
import type { Endpoint, OpenEndpoint, Sender } from "../messages/link.ts";
import {
  cancelledId,
  isRequest,
  isResponse,
  type Message,
  metaOf,
  type RequestId,
} from "../messages/message.ts";
import { anyDrained, ResponseStream } from "./response-stream.ts";

/** How many messages wait for a client that has no stream open. Older ones are dropped. */
const MAX_BACKLOG = 1000;
const IDLE_MS = 1_800_000;
const ABOUT_NO_REQUEST = /\/(?:list_changed|updated)$/;

interface OpenRequest {
  readonly stream: ResponseStream;
  readonly progressToken: unknown;
}

/** A client's HTTP session before revision 2026-07-28, with a connection to the server of its own. */
export class ClientSession implements HttpSession {
  readonly scope: string | undefined;
  readonly #endpoint: Endpoint;
  readonly #onClose: () => void;
  readonly #requests = new Map<RequestId | undefined, OpenRequest>();
  readonly #idle = setTimeout(
    () => (this.isBusy ? this.#idle.refresh() : this.close()),
    IDLE_MS,
  ).unref();
  #listener: ResponseStream | undefined;
  #backlog: string[] = [];

  constructor(open: OpenEndpoint, scope: string | undefined, onEnd: (reason?: string) => void) {
    this.scope = scope;
    this.#onClose = onEnd;
    this.#endpoint = open(
      {
        send: (message, relatedId) => this.#route(message, relatedId),
        drained: () => this.#listener?.drained() ?? anyDrained(this.#requests.values()),
        end: (reason) => {
          onEnd(reason);
          void this.close();
        },
      },
      this,
    );
  }

  get isBusy(): boolean {
    return this.#listener !== undefined || this.#requests.size > 0;
  }

  /** False for a request whose id is in use. */
  post(message: Message, sender: Sender, response: ServerResponse): boolean {
    this.#idle.refresh();
    if (isRequest(message)) {
      const { id } = message;
      if (this.#requests.has(id)) return false;
      // In this revision a client that hangs up has not cancelled its request.
      const stream = new ResponseStream(response, () => {
        if (this.#requests.get(id)?.stream === stream) this.#requests.delete(id);
      });
      this.#requests.set(id, { stream, progressToken: metaOf(message).progressToken });
    } else {
      response.writeHead(202).end();
      this.#finish(cancelledId(message));
    }
    this.#endpoint.receive(message, sender);
    return true;
  }

  /** False if the client has such a stream already. */
  listen(response: ServerResponse): boolean {
    if (this.#listener) return false;
    this.#listener = new ResponseStream(response, () => {
      this.#listener = undefined;
      this.#idle.refresh();
    });
    this.#listener.open();
    for (const text of this.#backlog.splice(0)) this.#listener.send(text);
    return true;
  }

  close(): Promise<void> {
    clearTimeout(this.#idle);
    this.#onClose();
    this.#listener?.end();
    for (const id of this.#requests.keys()) this.#finish(id);
    return this.#endpoint.close();
  }

  #finish(id: RequestId | undefined, json?: string): void {
    this.#requests.get(id)?.stream.end(json);
    this.#requests.delete(id);
  }

  #route(message: Message, relatedId: RequestId | undefined): void {
    if (isResponse(message)) this.#finish(message.id, message.text);
    if (message.method === undefined) return;
    const stream = this.#requests.get(relatedId)?.stream ?? this.#likelyStream(message);
    if (stream) stream.send(message.text);
    else if (this.#backlog.push(message.text) > MAX_BACKLOG) this.#backlog.shift();
  }

  /** Stdio does not say which request a log line or a question belongs to: most likely the latest. */
  #likelyStream({ method = "", params: { progressToken } }: Message): ResponseStream | undefined {
    if (this.#listener && ABOUT_NO_REQUEST.test(method)) return this.#listener;
    const requests = [...this.#requests.values()];
    const request =
      progressToken !== undefined && requests.find((each) => each.progressToken === progressToken);
    return (request || requests.at(-1))?.stream ?? this.#listener;
  }
}

import type { Connect, Downstream, Upstream } from "../messages/link.ts";
import {
  createMessage,
  ErrorCode,
  errorResponse,
  isResponse,
  type JsonObject,
  type Message,
  type RequestId,
  type RequestMessage,
} from "../messages/message.ts";

/** No client can cancel such a request, and calls wait for it. */
const OWN_REQUEST_MS = 30_000;

type OnResponse = (response: Message) => void;

/** Pairs a server's responses with the requests to it, and answers those that it never will. */
export class ServerConnection {
  readonly #upstream: Upstream;
  readonly #pending = new Map<RequestId, OnResponse>();
  /** Why the server is gone. */
  #reason: string | undefined;
  /** Settles once the server has said something, or is gone. */
  readonly started: Promise<void>;

  /** `downstream` gets all but the responses. */
  constructor(connect: Connect, downstream: Downstream) {
    let onStart: (() => void) | undefined;
    this.started = new Promise((resolve) => {
      onStart = resolve;
    });
    this.#upstream = connect({
      send: (message, relatedId) => {
        onStart?.();
        onStart = undefined;
        if (isResponse(message) && message.id !== undefined) this.#answer(message.id, message);
        else downstream.send(message, relatedId);
      },
      drained: () => downstream.drained(),
      end: (reason) => {
        if (this.#reason) return;
        this.#reason = reason;
        onStart?.();
        for (const id of [...this.#pending.keys()]) {
          this.#answer(
            id,
            serverFailed(id, `${reason} The request may or may not have taken effect.`),
          );
        }
        downstream.end(reason);
      },
    });
  }

  /** For what gets no response. */
  send(message: Message): void {
    if (!this.#reason) this.#upstream.send(message);
  }

  request(request: RequestMessage, onResponse: OnResponse, tool?: JsonObject): void {
    if (this.#reason) {
      onResponse(serverFailed(request.id, this.#reason));
      return;
    }
    this.#pending.set(request.id, onResponse);
    this.#upstream.send(request, tool);
  }

  /** A request of the proxy's own, with an id that no client would choose. */
  ask(method: string, params: JsonObject): Promise<Message> {
    const id = `toolrail-${crypto.randomUUID()}`;
    const timer = setTimeout(
      () => this.#answer(id, serverFailed(id, "It did not answer.")),
      OWN_REQUEST_MS,
    );
    return new Promise<Message>((resolve) =>
      this.request(createMessage({ id, method, params }) as RequestMessage, resolve),
    ).finally(() => clearTimeout(timer));
  }

  /** A cancelled request need not be answered. */
  forget(id: RequestId): void {
    this.#pending.delete(id);
  }

  drained(): Promise<void> | undefined {
    return this.#upstream.drained();
  }

  close(): Promise<void> {
    return this.#upstream.close();
  }

  #answer(id: RequestId, response: Message): void {
    const onResponse = this.#pending.get(id);
    this.#pending.delete(id);
    onResponse?.(response);
  }
}

export function serverFailed(id: RequestId, problem: string): Message {
  return errorResponse(id, ErrorCode.internalError, `SERVER_FAILED: ${problem}`);
}

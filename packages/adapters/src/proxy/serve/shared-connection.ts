import type { ServerResponse } from "node:http";
import { toJson } from "@toolrail/core";
import type { HttpSession } from "../../mcp/http-sessions.ts";
import { replaceAt } from "../messages/json-spans.ts";
import type { Endpoint, OpenEndpoint, Sender } from "../messages/link.ts";
import {
  CANCELLED,
  cancelledId,
  createMessage,
  ErrorCode,
  isResponse,
  type Message,
  MetaKey,
  metaOf,
  objectOf,
  type RequestId,
  type RequestMessage,
  resultOf,
  withValue,
} from "../messages/message.ts";
import { anyDrained, ResponseStream } from "./response-stream.ts";

const STATUS_OF_ERROR: ReadonlyMap<unknown, number> = new Map([
  [ErrorCode.invalidRequest, 400],
  [ErrorCode.methodNotFound, 404],
  [ErrorCode.headerMismatch, 400],
  [ErrorCode.missingCapability, 400],
  [ErrorCode.unsupportedVersion, 400],
]);

interface OpenRequest {
  readonly stream: ResponseStream;
  /** As its client wrote it. */
  readonly request: RequestMessage;
}

/**
 * One connection to the server for all of a tenant's requests in revision 2026-07-28, which has no
 * sessions. Clients choose the same ids and progress tokens, so the server gets others.
 */
export class SharedConnection implements HttpSession {
  readonly scope: string | undefined;
  readonly #endpoint: Endpoint;
  readonly #onClose: () => void;
  /** By the id that the server sees. */
  readonly #requests = new Map<unknown, OpenRequest>();
  #lastId = 0;

  constructor(open: OpenEndpoint, scope: string | undefined, onEnd: (reason?: string) => void) {
    this.scope = scope;
    this.#onClose = onEnd;
    this.#endpoint = open(
      {
        send: (message, relatedId) => this.#route(message, relatedId),
        drained: () => anyDrained(this.#requests.values()),
        end: (reason) => {
          onEnd(reason);
          void this.close();
        },
      },
      undefined,
    );
  }

  get isBusy(): boolean {
    return this.#requests.size > 0;
  }

  post(request: RequestMessage, sender: Sender, response: ServerResponse): void {
    const id = ++this.#lastId;
    const stream = new ResponseStream(response, () => {
      // In this revision a client cancels by hanging up.
      if (!this.#requests.delete(id)) return;
      this.#endpoint.receive(
        createMessage({ method: CANCELLED, params: { requestId: id } }),
        sender,
      );
    });
    this.#requests.set(id, { stream, request });
    const renamed = withValue(request, ["id"], id);
    const hasToken = metaOf(request).progressToken !== undefined;
    this.#endpoint.receive(
      hasToken ? withValue(renamed, ["params", "_meta", "progressToken"], id) : renamed,
      sender,
    );
  }

  close(): Promise<void> {
    this.#onClose();
    for (const { stream } of this.#requests.values()) stream.end();
    this.#requests.clear();
    return this.#endpoint.close();
  }

  #route(message: Message, relatedId: RequestId | undefined): void {
    const isAnswer = isResponse(message);
    const meta = isAnswer ? objectOf(resultOf(message)._meta) : metaOf(message);
    const subscriptionId = meta[MetaKey.subscriptionId];
    const { progressToken } = message.params;
    const ended = isAnswer ? message.id : cancelledId(message);
    const id = ended ?? subscriptionId ?? progressToken ?? relatedId ?? this.#likelyId(message);
    const open = this.#requests.get(id);
    if (!open) return;

    const { stream, request } = open;
    let { text } = message;
    const restore = (path: string[], value: unknown): void => {
      text = replaceAt(text, path, toJson(value));
    };
    if (isAnswer) restore(["id"], request.id);
    else if (ended !== undefined) restore(["params", "requestId"], request.id);
    if (progressToken !== undefined)
      restore(["params", "progressToken"], metaOf(request).progressToken);
    if (subscriptionId !== undefined) {
      restore([isAnswer ? "result" : "params", "_meta", MetaKey.subscriptionId], request.id);
    }
    if (ended === undefined) stream.send(text);
    else {
      this.#requests.delete(id);
      if (!isAnswer) stream.send(text);
      stream.end(
        isAnswer ? text : undefined,
        STATUS_OF_ERROR.get(objectOf(message.json?.error).code),
      );
    }
  }

  /** Stdio does not say which request a log line belongs to: most likely the latest that wants any. */
  #likelyId({ method }: Message): unknown {
    if (method !== "notifications/message") return undefined;
    return [...this.#requests].findLast(
      ([, { request }]) => MetaKey.logLevel in metaOf(request),
    )?.[0];
  }
}

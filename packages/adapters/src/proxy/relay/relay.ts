import { ToolError } from "@toolrail/core";
import type { Downstream, Endpoint, Sender } from "../messages/link.ts";
import {
  cancelledId,
  ErrorCode,
  errorResponse,
  isRequest,
  isResponse,
  type Message,
  type RequestId,
  type RequestMessage,
} from "../messages/message.ts";
import { ToolList } from "../tools/tool-list.ts";
import { ServerConnection, serverFailed } from "../upstream/server-connection.ts";
import type { RelaySettings } from "./relay-settings.ts";
import { ToolCalls } from "./tool-calls.ts";

/** How long requests get after the client's last word, and before that a server to start. */
const LAST_ANSWERS_MS = 2000;
const START_MS = 5000;

/** Joins a client to a server. Calls go through the pipeline, and all else passes as it is. */
export class Relay implements Endpoint {
  readonly #settings: RelaySettings;
  readonly #client: Downstream;
  readonly #server: ServerConnection;
  readonly #list: ToolList;
  readonly #calls: ToolCalls;
  readonly #unanswered = new Set<RequestId>();
  #onIdle: (() => void) | undefined;

  constructor(settings: RelaySettings, client: Downstream, connection: object | undefined) {
    this.#settings = settings;
    this.#client = client;
    this.#server = new ServerConnection(settings.connect, {
      send: (message, relatedId) => {
        if (message.method === "notifications/tools/list_changed") this.#list.onListChanged();
        client.send(message, relatedId);
      },
      drained: () => client.drained(),
      end: (reason) => void this.#onServerGone(reason),
    });
    this.#list = new ToolList(this.#server, settings.filter);
    this.#calls = new ToolCalls(settings, {
      client: { send: (message, relatedId) => this.#toClient(message, relatedId) },
      server: this.#server,
      list: this.#list,
      connection,
    });
  }

  receive(message: Message, sender: Sender): void {
    if (isRequest(message)) this.#request(message, sender);
    else if (!isResponse(message)) this.#notification(message);
    else if (!this.#calls.takeAnswer(message)) this.#server.send(message);
  }

  drained(): Promise<void> | undefined {
    return this.#client.drained() ?? this.#server.drained();
  }

  async idle(): Promise<void> {
    if (this.#unanswered.size === 0) return;
    const idle = new Promise<void>((resolve) => {
      const earlier = this.#onIdle;
      this.#onIdle = () => {
        earlier?.();
        resolve();
      };
    });
    await atMost(START_MS, this.#server.started);
    await atMost(LAST_ANSWERS_MS, idle);
  }

  close(): Promise<void> {
    this.#calls.cancelAll();
    this.#unanswered.clear();
    return this.#server.close();
  }

  /** Most calls get their errors by way of the guard and the record. Those that wait for a person do not. */
  async #onServerGone(reason: string): Promise<void> {
    await this.idle();
    this.#calls.cancelAll();
    for (const id of this.#unanswered) this.#toClient(serverFailed(id, reason));
    this.#client.end(reason);
  }

  #request(request: RequestMessage, sender: Sender): void {
    const { id, method, params } = request;
    if (this.#unanswered.has(id)) {
      const problem = "A request with this id is still under way.";
      this.#client.send(errorResponse(id, ErrorCode.invalidRequest, problem));
      return;
    }
    this.#unanswered.add(id);
    if (method === "tools/call") {
      this.#calls.start(request, sender);
      return;
    }
    if (method === "initialize") this.#calls.introduction = params;
    const filter = method === "tools/list" ? this.#list.expect(request) : undefined;
    this.#server.request(request, (response) => {
      // A task goes on after the call that began it.
      if (method.startsWith("tasks/")) this.#settings.cache.empty();
      try {
        const shown = filter?.(response) ?? response;
        this.#settings.recording?.add(request, shown);
        this.#toClient(shown);
      } catch (error) {
        this.#toClient(errorResponse(id, ErrorCode.internalError, ToolError.from(error).toText()));
      }
    });
  }

  #notification(message: Message): void {
    if (message.method === "notifications/roots/list_changed") this.#settings.cache.empty();
    this.#server.send(message);
    const id = cancelledId(message);
    if (id === undefined) return;
    this.#calls.cancel(id);
    this.#server.forget(id);
    this.#markAnswered(id);
  }

  #toClient(message: Message, relatedId?: RequestId): void {
    this.#client.send(message, relatedId);
    if (isResponse(message) && message.id !== undefined) this.#markAnswered(message.id);
  }

  #markAnswered(id: RequestId): void {
    this.#unanswered.delete(id);
    if (this.#unanswered.size === 0) this.#onIdle?.();
  }
}

function atMost(milliseconds: number, work: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, milliseconds);
    void work.then(() => clearTimeout(timer)).then(resolve);
  });
}

import { type Run, toJson, valueKey } from "@toolrail/core";
import { getOrInsert } from "../../bridge/get-or-insert.ts";
import type { Endpoint, Link } from "../messages/link.ts";
import {
  createMessage,
  ErrorCode,
  errorResponse,
  isRequest,
  type Message,
  type RequestMessage,
  refusalResponse,
} from "../messages/message.ts";
import { resultResponse } from "./proxied-call.ts";
import { type RecordedExchange, subjectOf } from "./recording.ts";

/** The proxy's own lines of a record, by request, each in its recorded order. */
export class RecordedExchanges {
  readonly #queues = new Map<string, RecordedExchange[]>();

  constructor(exchanges: readonly RecordedExchange[]) {
    for (const exchange of exchanges)
      getOrInsert(this.#queues, keyOf(exchange), () => []).push(exchange);
  }

  /** The last one is given again, as clients differ in how often they ask for a list. */
  next(request: Message): RecordedExchange | undefined {
    const queue = this.#queues.get(keyOf(subjectOf(request)));
    return queue && queue.length > 1 ? queue.shift() : queue?.[0];
  }
}

/** Stands in for a server. `run` answers calls from the record. */
export function replayEndpoint(run: Run, exchanges: RecordedExchanges, client: Link): Endpoint {
  let turn = Promise.resolve();

  async function answer(request: RequestMessage): Promise<Message> {
    const { id, method, params } = request;
    if (method === "ping") return resultResponse(request, {});
    for (;;) {
      const call =
        method === "tools/call"
          ? await run.call(`${params.name}`, params.arguments ?? {})
          : undefined;
      if (call?.ok) return resultResponse(request, call.value);
      const recorded = call?.error.code === "REPLAY_MISS" ? undefined : exchanges.next(request);
      if (recorded?.wasAsked) continue;
      if (recorded) return createMessage({ id, result: recorded.result, error: recorded.error });
      if (call) return refusalResponse(request, call.text);
      const problem = `REPLAY_MISS: The record has no such ${method} request. Record it again.`;
      return errorResponse(id, ErrorCode.methodNotFound, problem);
    }
  }

  return {
    receive(message) {
      if (isRequest(message)) turn = turn.then(async () => client.send(await answer(message)));
    },
    drained: () => client.drained(),
    idle: () => turn,
    close: () => turn,
  };
}

/** Any client may take up the handshake of another. */
function keyOf({ method, params }: RecordedExchange): string {
  const subject = method === "tools/call" ? [params.name, params.arguments ?? {}] : params;
  const key = [method, method === "initialize" ? undefined : subject];
  return valueKey(key) ?? toJson(key);
}

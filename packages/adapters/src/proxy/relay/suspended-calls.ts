import { isDeepStrictEqual } from "node:util";
import { ToolError } from "@toolrail/core";
import { type Message, type RequestMessage, resultOf } from "../messages/message.ts";
import type { ProxiedCall } from "./proxied-call.ts";

/** As long as the SDK waits for a person. */
const ANSWER_MS = 600_000;
const MAX_SUSPENDED = 1000;

interface Suspension {
  readonly requestState: unknown;
  resume(): void;
}

/** The calls whose client has been asked something, and is to come back with a new request. */
export class SuspendedCalls {
  readonly #waiting = new Map<ProxiedCall, Suspension>();

  /** Settles when the client is back. It fails if the call is stopped first. */
  wait(call: ProxiedCall, interim: Message): Promise<void> {
    const [oldest] = this.#waiting.keys();
    if (oldest && this.#waiting.size >= MAX_SUSPENDED) oldest.stop.abort();
    const { signal } = call.stop;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => call.stop.abort(), ANSWER_MS).unref();
      const end = (): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", end);
        this.#waiting.delete(call);
        if (signal.aborted) reject(unanswered());
        else resolve();
      };
      signal.addEventListener("abort", end);
      this.#waiting.set(call, { requestState: resultOf(interim).requestState, resume: end });
      if (signal.aborted) end();
    });
  }

  /**
   * Hands `request` to the call that it goes on with, if it repeats that call's tool, arguments
   * and state. With any other arguments it would get around the guard.
   */
  resume(request: RequestMessage): ProxiedCall | undefined {
    const { requestState, inputResponses } = request.params;
    if ((requestState ?? inputResponses) === undefined) return undefined;
    for (const [call, suspension] of this.#waiting) {
      if (suspension.requestState !== requestState || !isSameCall(call.request, request)) continue;
      call.request = request;
      suspension.resume();
      return call;
    }
    return undefined;
  }

  /** For a client that starts over, which must not wait for its own earlier attempt. */
  abandonLike(request: RequestMessage): void {
    for (const call of this.#waiting.keys()) {
      if (isSameCall(call.request, request)) call.stop.abort();
    }
  }

  abandonAll(): void {
    for (const call of this.#waiting.keys()) call.stop.abort();
  }
}

function isSameCall({ params: first }: Message, { params: second }: Message): boolean {
  return first.name === second.name && isDeepStrictEqual(first.arguments, second.arguments);
}

function unanswered(): ToolError {
  return new ToolError({
    code: "CANCELLED",
    message: "The client did not come back with the input that it was asked for.",
    suggestion: "Call again if the result is still needed.",
  });
}

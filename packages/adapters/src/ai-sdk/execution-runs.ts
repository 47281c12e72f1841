import type { Run } from "@toolrail/core";
import type { ModelMessage } from "ai";
import type { AiSdkCall } from "./current-call.ts";

/**
 * Tells executions apart, which the AI SDK gives no id. The calls of one step share their
 * `messages` array, and a later step's messages hold the very argument objects of the earlier
 * calls. Identity, unlike call ids or prompt text, cannot match another execution's by chance.
 */
export class ExecutionRuns {
  readonly #runs = new WeakMap<object, Run>();
  readonly #startRun: (call: AiSdkCall) => Run;

  constructor(startRun: (call: AiSdkCall) => Run) {
    this.#startRun = startRun;
  }

  runOf(args: unknown, call: AiSdkCall): Run {
    const { messages } = call;
    const run = this.#runs.get(messages) ?? this.#earlierRun(messages) ?? this.#startRun(call);
    this.#runs.set(messages, run);
    if (typeof args === "object" && args !== null) this.#runs.set(args, run);
    return run;
  }

  #earlierRun(messages: ModelMessage[]): Run | undefined {
    const thisTurn = messages.slice(messages.findLastIndex(({ role }) => role === "user") + 1);
    for (const { content } of thisTurn) {
      for (const part of typeof content === "string" ? [] : content) {
        const run = part.type === "tool-call" && this.#runs.get(part.input as object);
        if (run) return run;
      }
    }
    return undefined;
  }
}

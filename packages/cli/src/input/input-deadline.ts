import { ToolError } from "@toolrail/core";

/** `setTimeout` fires at once when given more than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Makes `--timeout` hold for input that is read before the call, whose own deadline starts later. */
export class InputDeadline {
  readonly signal: AbortSignal;
  readonly #end: number;

  constructor(timeoutMs: number) {
    const controller = new AbortController();
    const expire = (): void =>
      controller.abort(
        new ToolError({
          code: "TIMEOUT",
          message: `The input had not ended at the deadline of ${timeoutMs} ms.`,
          suggestion: "Check the stage that writes it, or allow more time.",
        }),
      );
    setTimeout(expire, Math.min(timeoutMs, LONGEST_TIMER_MS)).unref();
    this.signal = controller.signal;
    this.#end = performance.now() + timeoutMs;
  }

  get remainingMs(): number {
    return Math.max(1, Math.round(this.#end - performance.now()));
  }
}

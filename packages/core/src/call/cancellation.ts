import { ToolError } from "../errors/tool-error.ts";
import type { AnyTool } from "../tool/tool.ts";
import type { CallOptions } from "./call-options.ts";

/** How long a stopped writer gets to finish or roll back, so that the result tells the truth. */
const WRITER_GRACE_MS = 5000;
/** `setTimeout` fires at once when given more than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** Any timer may be this late. One that is later was held up by work that never waits. */
const TIMER_SLACK_MS = 25;

/** Joins a caller's signal and a deadline into the one signal that a tool sees. */
export class Cancellation {
  readonly deadline: number;
  /** Settles if the caller is given an error while the work goes on. */
  readonly abandoned: Promise<ToolError>;
  /** Why the work was told to stop. */
  reason: ToolError | undefined;
  #abandon!: (error: ToolError) => void;
  #controller: AbortController | undefined;
  #timer: NodeJS.Timeout | undefined;
  #mayHaveWritten = false;

  private constructor(
    private readonly tool: AnyTool,
    private readonly callerSignal: AbortSignal | undefined,
    private readonly timeoutMs: number,
  ) {
    this.deadline = performance.now() + timeoutMs;
    this.abandoned = new Promise((resolve) => {
      this.#abandon = resolve;
    });
  }

  /** Nothing, for a call that cannot be stopped. */
  static of(tool: AnyTool, options: CallOptions | undefined): Cancellation | undefined {
    const timeoutMs = options?.timeoutMs ?? tool.timeoutMs;
    if (timeoutMs === undefined && !options?.signal) return undefined;
    return new Cancellation(tool, options?.signal, timeoutMs ?? Number.POSITIVE_INFINITY);
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.reason) this.#controller.abort(this.reason);
    return this.#controller.signal;
  }

  throwIfStopped(): void {
    if (this.timeoutMs <= LONGEST_TIMER_MS && performance.now() > this.deadline + TIMER_SLACK_MS) {
      this.#stop(timedOut(this.timeoutMs));
    }
    if (this.reason) throw this.reason;
  }

  /** Until the tool starts, a stopped call has changed nothing and can be answered at once. */
  startTool(): void {
    this.throwIfStopped();
    this.#mayHaveWritten = this.tool.effect !== "read";
  }

  /** Settles with the work or, once that is stopped, with the reason. */
  watch<Output>(work: () => Promise<Output>): Promise<Output> {
    const { callerSignal, timeoutMs } = this;
    if (callerSignal?.aborted) return Promise.reject(cancelled(callerSignal.reason));

    return new Promise((resolve, reject) => {
      const onAbort = (): void => this.#stop(cancelled(callerSignal?.reason));
      const release = (): void => {
        clearTimeout(this.#timer);
        callerSignal?.removeEventListener("abort", onAbort);
      };
      const fail = (error: unknown): void => {
        release();
        // Libraries wrap an abort in errors of their own.
        reject(ToolError.isInstance(error) ? error : (this.reason ?? error));
      };

      callerSignal?.addEventListener("abort", onAbort);
      if (timeoutMs <= LONGEST_TIMER_MS) {
        this.#timer = setTimeout(() => this.#stop(timedOut(timeoutMs)), timeoutMs);
      }
      this.abandoned.then(fail);
      work().then((output) => {
        release();
        resolve(output);
      }, fail);
    });
  }

  #stop(reason: ToolError): void {
    if (this.reason) return;
    this.reason = reason;
    clearTimeout(this.#timer);
    if (!this.#mayHaveWritten) this.#abandon(reason);
    else this.#timer = setTimeout(() => this.#abandon(outcomeUnknown(reason)), WRITER_GRACE_MS);
    this.#controller?.abort(reason);
  }
}

function cancelled(cause: unknown): ToolError {
  return new ToolError({
    code: "CANCELLED",
    message: "The call was cancelled.",
    suggestion: "Call again if the result is still needed.",
    cause,
  });
}

function timedOut(timeoutMs: number): ToolError {
  return new ToolError({
    code: "TIMEOUT",
    message: `The call was stopped at its deadline of ${timeoutMs} ms.`,
    suggestion: "Ask for less at once, or allow more time.",
  });
}

function outcomeUnknown({ code, message, cause }: ToolError): ToolError {
  return new ToolError({
    code,
    message: `${message} The tool has not stopped yet, so its change may still happen.`,
    suggestion: "Check whether the change happened before calling again.",
    cause,
  });
}

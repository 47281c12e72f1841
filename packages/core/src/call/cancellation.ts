import { ToolError } from "../errors/tool-error.ts";
import type { AnyTool } from "../tool/tool.ts";

/** How long a stopped writer gets to finish or roll back, so that the result tells the truth. */
const WRITER_GRACE_MS = 5000;
/** `setTimeout` fires at once when given more than this. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface CallOptions {
  signal?: AbortSignal | undefined;
  /** Aborts the tool's signal after this long. Default: the tool's own `timeoutMs`, or never. */
  timeoutMs?: number | undefined;
  /** A model wrote the arguments: slips with one reading are repaired, and `ownerOnly` holds. */
  fromModel?: boolean | undefined;
}

/** Joins a caller's signal and a deadline into the one signal that a tool sees. */
export class Cancellation {
  readonly deadline: number;
  #controller: AbortController | undefined;
  #reason: ToolError | undefined;

  private constructor(
    private readonly tool: AnyTool,
    private readonly callerSignal: AbortSignal | undefined,
    private readonly timeoutMs: number,
  ) {
    this.deadline = performance.now() + timeoutMs;
  }

  /** Nothing, for a call that cannot be stopped. */
  static of(tool: AnyTool, options: CallOptions | undefined): Cancellation | undefined {
    const timeoutMs = options?.timeoutMs ?? tool.timeoutMs;
    if (timeoutMs === undefined && !options?.signal) return undefined;
    return new Cancellation(tool, options?.signal, timeoutMs ?? Number.POSITIVE_INFINITY);
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#reason) this.#controller.abort(this.#reason);
    return this.#controller.signal;
  }

  throwIfStopped(): void {
    if (this.#reason) throw this.#reason;
  }

  /** Settles with the work or, once that is stopped, with the reason. */
  watch<Output>(work: () => Promise<Output>): Promise<Output> {
    const { tool, callerSignal, timeoutMs } = this;
    if (callerSignal?.aborted) return Promise.reject(cancelled(callerSignal.reason));

    return new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined;
      const release = (): void => {
        clearTimeout(timer);
        callerSignal?.removeEventListener("abort", onAbort);
      };
      const stop = (reason: ToolError): void => {
        release();
        this.#reason = reason;
        this.#controller?.abort(reason);
        if (tool.effect !== "write") reject(reason);
        else timer = setTimeout(() => reject(outcomeUnknown(reason)), WRITER_GRACE_MS);
      };
      const onAbort = (): void => stop(cancelled(callerSignal?.reason));

      callerSignal?.addEventListener("abort", onAbort);
      if (timeoutMs <= LONGEST_TIMER_MS) {
        timer = setTimeout(() => stop(timedOut(timeoutMs)), timeoutMs);
      }
      work().then(
        (output) => {
          release();
          resolve(output);
        },
        (error: unknown) => {
          release();
          // Libraries wrap an abort in errors of their own.
          reject(ToolError.isInstance(error) ? error : (this.#reason ?? error));
        },
      );
    });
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

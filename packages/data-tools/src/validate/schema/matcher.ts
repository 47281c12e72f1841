import { ToolError } from "@toolrail/core";

/** So short that it needs no file, which a bundler would have to find. */
const THREAD_SOURCE = `
  const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
  const start = performance.now();
  parentPort.postMessage([workerData.pattern.test(workerData.text), performance.now() - start]);`;

/**
 * Tests patterns, and knows which test is under way. If that one has to be interrupted, a thread
 * can finish it, and its answer is then at hand when the same test comes again.
 */
export class Matcher {
  #pattern: RegExp | undefined;
  #text = "";
  readonly #answers = new Map<RegExp, Map<string, boolean>>();

  test(pattern: RegExp, text: string): boolean {
    const known = this.#answers.get(pattern)?.get(text);
    if (known !== undefined) return known;
    this.#text = text;
    this.#pattern = pattern;
    try {
      return pattern.test(text);
    } catch (cause) {
      throw tooMuchForPattern(cause);
    } finally {
      // An interruption skips this.
      this.#pattern = undefined;
    }
  }

  /** Gives the milliseconds that the interrupted test took: 0 if there is none, at most `maxMs`. */
  async finishInThread(maxMs: number, signal: AbortSignal): Promise<number> {
    const [pattern, text] = [this.#pattern, this.#text];
    if (!pattern) return 0;
    this.#pattern = undefined;
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    const { once } = process.getBuiltinModule("node:events");
    const timeout = AbortSignal.timeout(Math.max(0, Math.ceil(maxMs)));
    const thread = new Worker(THREAD_SOURCE, {
      eval: true,
      execArgv: [],
      workerData: { pattern, text },
    });
    try {
      const [[matches, milliseconds]] = await once(thread, "message", {
        signal: AbortSignal.any([signal, timeout]),
      });
      this.#answers.set(pattern, (this.#answers.get(pattern) ?? new Map()).set(text, matches));
      return milliseconds;
    } catch (cause) {
      signal.throwIfAborted();
      if (timeout.aborted) return maxMs;
      throw cause instanceof RangeError ? tooMuchForPattern(cause) : cause;
    } finally {
      void thread.terminate();
    }
  }
}

function tooMuchForPattern(cause: unknown): ToolError {
  return new ToolError({
    code: "LIMIT_EXCEEDED",
    message: "A pattern or a format ran out of memory on a string.",
    suggestion:
      "Write the pattern with a repeated class, such as [a-z]*, in place of a repeated group.",
    cause,
  });
}

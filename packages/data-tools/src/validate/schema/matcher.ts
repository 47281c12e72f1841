import { ToolError } from "@toolrail/core";
import { invalidSetting } from "./schema-source.ts";

/** Nothing can interrupt V8 while it compiles a pattern, and a Unicode class takes it 2 ms. */
const MAX_PATTERN_CHARS = 20_000;
const MAX_UNICODE_CLASSES = 32;

/** So short that it needs no file, which a bundler would have to find. */
const THREAD_SOURCE = `
  const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
  const start = performance.now();
  parentPort.postMessage([workerData.pattern.test(workerData.text), performance.now() - start]);`;

export function compilePattern(pattern: string, pointer: string): RegExp {
  if (
    pattern.length > MAX_PATTERN_CHARS ||
    pattern.split(/\\p\{/i).length > MAX_UNICODE_CLASSES + 1
  ) {
    throw invalidSetting(
      pointer,
      `a pattern of at most ${MAX_PATTERN_CHARS} characters and ${MAX_UNICODE_CLASSES} \\p{…} classes`,
    );
  }
  try {
    return new RegExp(pattern, "u");
  } catch (error) {
    // Unicode mode forbids spellings such as `\-` and `[\w-.]`, which many schemas have. The older
    // mode takes those, but would take these escapes for plain letters.
    const needsUnicode = /\\(?:[^\W\d_bBcdDfknrsStuvwWx]|u\{)/.test(pattern.replaceAll("\\\\", ""));
    if (!needsUnicode && isPattern(pattern)) return new RegExp(pattern);
    throw invalidSetting(pointer, `a pattern. ${(error as Error).message}`);
  }
}

export function isPattern(text: string): boolean {
  try {
    return new RegExp(text) instanceof RegExp;
  } catch {
    return false;
  }
}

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

import { Semaphore, ToolError } from "@toolrail/core";
import type { ConfigFormat } from "./config-format.ts";
import type { ConfigJob, ConfigResult } from "./config-job.ts";
import type { ConfigEdit } from "./syntax/config-file.ts";

/** The parsers cannot pause, and get through this much in some tens of milliseconds. */
const MAX_CHARS_HERE = 16 * 1024;
/** A parser takes up to a hundred times the size of its file in memory. */
const threads: Semaphore = /* @__PURE__ */ new Semaphore(2);

/**
 * ```ts
 * const { json } = await readConfig("price: 1.10\n", "yaml"); // {"price":1.10}
 * ```
 * Each document of a file as JSON, with its digits and key order. `notice` says what is left out.
 */
export async function readConfig(
  text: string,
  format: ConfigFormat,
  signal?: AbortSignal,
): Promise<{ json: string; notice: string | undefined }> {
  const { text: json, notice } = await runJob({ text, format }, signal);
  return { json, notice };
}

/** The text with one value set or deleted, and every other character as it was. */
export async function editConfig(
  text: string,
  format: ConfigFormat,
  edit: ConfigEdit,
  signal?: AbortSignal,
): Promise<string> {
  return (await runJob({ text, format, edit }, signal)).text;
}

async function runJob(job: ConfigJob, signal: AbortSignal | undefined): Promise<ConfigResult> {
  const size = job.text.length + (job.edit?.json?.length ?? 0);
  if (size <= MAX_CHARS_HERE) return (await import("./config-job.ts")).doConfigJob(job);
  return threads.run(() => runInThread(job, signal), signal);
}

async function runInThread(job: ConfigJob, signal: AbortSignal | undefined): Promise<ConfigResult> {
  const { Worker } = process.getBuiltinModule("node:worker_threads");
  const { once } = process.getBuiltinModule("node:events");
  const { source } = await import("#config-worker");
  const thread = new Worker(source, { eval: true, execArgv: [], workerData: job });
  try {
    const [{ result, error }] = await once(thread, "message", { signal });
    if (error) throw new ToolError(error);
    return result;
  } catch (cause) {
    signal?.throwIfAborted();
    if ((cause as NodeJS.ErrnoException).code !== "ERR_WORKER_OUT_OF_MEMORY") throw cause;
    const message = `The ${job.format.toUpperCase()} is too large to be parsed in memory.`;
    throw new ToolError({ code: "LIMIT_EXCEEDED", message, suggestion: "Split it.", cause });
  } finally {
    void thread.terminate();
  }
}

import { type OptionNames, type Run, refuseUnknownOptions, ToolError } from "@toolrail/core";
import type { Provider } from "../providers/provider.ts";
import { providerSchema } from "../providers/provider-schema.ts";
import { callAsModel } from "./approval.ts";
import { callIdOf } from "./call-id.ts";
import { failedReply, type Reply, replyOf, withMediaFor } from "./reply.ts";

export interface BatchOptions {
  signal?: AbortSignal | undefined;
}

/** The calls in one reply of a model. */
export interface Batch {
  readonly provider: Provider;
  /** The id of that reply, if the caller has it. */
  readonly responseId: string | undefined;
  readonly calls: readonly { id: string; name: string; args: unknown }[];
}

const OPTIONS: OptionNames<BatchOptions> = { signal: true };

/** Runs the calls side by side, and answers each of them, in order. */
export function runBatch(
  adapter: string,
  source: object,
  { provider, responseId, calls }: Batch,
  options: BatchOptions = {},
): Promise<(Reply & { id: string })[]> {
  refuseUnknownOptions(adapter, options, OPTIONS);
  if (!("call" in source)) {
    throw new ToolError({
      code: "INVALID_CONFIG",
      message: `${adapter} takes a run, in which limits hold from one batch to the next.`,
      suggestion: "Pass toolkit.startRun(), made once for the agent's loop.",
    });
  }
  const run = source as Run;
  const seen = new Map<string, number>();
  return Promise.all(
    calls.map(async ({ id, name, args }) => {
      const repeat = seen.get(id) ?? 0;
      seen.set(id, repeat + 1);
      try {
        const tool = run.tool(name);
        const result = await callAsModel(run, {
          name,
          args: tool ? providerSchema(tool, provider).restore(args) : args,
          callId: id || responseId ? callIdOf(id, responseId, repeat) : undefined,
          signal: options.signal,
        });
        return { id, ...withMediaFor(provider, replyOf(result)) };
      } catch (thrown) {
        return { id, ...failedReply(thrown) };
      }
    }),
  );
}

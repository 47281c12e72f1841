import type { RunnableConfig } from "@langchain/core/runnables";

/** The channels in which a checkpoint holds the nodes that are to run next. */
const TRIGGER = /^(?:branch:to:|join:|__start__$|__pregel_tasks$)/;

/** Part of LangGraph's `BaseCheckpointSaver`, since that package need not be installed. */
export interface Checkpointer {
  getTuple(config: RunnableConfig): Promise<
    | {
        checkpoint: Checkpoint;
        parentConfig?: RunnableConfig;
        pendingWrites?: [task: string, channel: string, value: unknown][];
      }
    | undefined
  >;
  putWrites(config: RunnableConfig, writes: [string, unknown][], task: string): Promise<void>;
}

interface Checkpoint {
  /** Ids sort by time. */
  id: string;
  channel_values: Record<string, unknown>;
  channel_versions: Record<string, unknown>;
}

/**
 * Whether a thread has neither finished nor been given new input since a checkpoint. A tool's
 * config does not tell: it says "resuming" only in the first step after a pause.
 */
export async function continuesFrom(
  checkpointer: Checkpointer,
  threadId: unknown,
  checkpointId: string,
): Promise<boolean> {
  let saved = await checkpointer.getTuple({
    configurable: { thread_id: threadId, checkpoint_ns: "" },
  });
  // New input may not be saved yet, but the end of the execution before it is.
  if (!saved || isFinal(saved.checkpoint)) return false;
  const input = saved.checkpoint.channel_versions.__start__;
  while (saved && saved.checkpoint.id >= checkpointId) {
    if (saved.checkpoint.channel_versions.__start__ !== input) return false;
    saved = saved.parentConfig && (await checkpointer.getTuple(saved.parentConfig));
  }
  return true;
}

function isFinal({ channel_values: values }: Checkpoint): boolean {
  return Object.entries(values).every(
    ([name, value]) => !TRIGGER.test(name) || (Array.isArray(value) && value.length === 0),
  );
}

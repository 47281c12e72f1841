import { defineState, type Middleware, type StateSlot } from "@toolrail/core";

export interface RunChanges {
  /** The run is one command that a person typed, so its history is that of all commands. */
  isCommand: boolean;
  /** Oldest first. */
  readonly ids: string[];
}

export const runChanges: StateSlot<RunChanges> = defineState(() => ({
  isCommand: false,
  ids: [],
}));

/**
 * ```ts
 * createToolkit({ tools: fileTools(), middleware: [commandHistory] });
 * ```
 * For a command line, where each process is a run of its own: `undo` without a path then reverts
 * the latest change that a command made in this sandbox. Agents' changes are never among those.
 */
export const commandHistory: Middleware = (call, next) => {
  call.state.get(runChanges).isCommand = true;
  return next();
};

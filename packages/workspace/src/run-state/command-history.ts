import { defineState, type Middleware, type RunState } from "@toolrail/core";

const command = defineState(() => false);

/**
 * ```ts
 * createToolkit({ tools: fileTools(), middleware: [commandHistory] });
 * ```
 * For a command line, where each process is a run of its own: `undo` without a path then reverts
 * the latest change that a command made in this sandbox. Agents' changes are never among those.
 */
export const commandHistory: Middleware = (call, next) => {
  markAsCommand(call.state);
  return next();
};

export function markAsCommand(state: RunState): void {
  state.set(command, true);
}

/** The run is one command that a person typed, so its history is that of all commands. */
export function isCommand(state: RunState): boolean {
  return state.get(command);
}

const SIGNALS: NodeJS.Signals[] = ["SIGINT", "SIGTERM", "SIGHUP"];

/**
 * Lets `work` clean up after Ctrl-C, then dies of that signal, which is how a shell script learns
 * that it should stop too. A second signal ends the process at once.
 */
export async function whileInterruptible<Result>(
  enabled: boolean,
  work: (signal: AbortSignal | undefined) => Promise<Result>,
): Promise<Result> {
  if (!enabled) return work(undefined);

  const controller = new AbortController();
  const stopListening = (): void => {
    for (const name of SIGNALS) process.off(name, onSignal);
  };
  const onSignal = (name: NodeJS.Signals): void => {
    stopListening();
    controller.abort(name);
  };
  for (const name of SIGNALS) process.on(name, onSignal);
  try {
    return await work(controller.signal);
  } finally {
    stopListening();
    if (controller.signal.aborted) process.kill(process.pid, controller.signal.reason);
  }
}

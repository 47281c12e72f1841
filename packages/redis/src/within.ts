/** Settles with `work`, or with what `onLate` returns or throws once `limitMs` have passed. */
export function within<Result>(
  limitMs: number,
  work: Promise<Result>,
  onLate: () => Result,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let lastLook: NodeJS.Immediate | undefined;
    // After the event loop was blocked, timers fire before a reply that came in time is read.
    const timer = setTimeout(() => {
      lastLook = setImmediate(() => resolve(Promise.resolve().then(onLate)));
    }, limitMs);
    const cancel = (): void => {
      clearTimeout(timer);
      clearImmediate(lastLook);
    };
    work.then(
      (result) => {
        cancel();
        resolve(result);
      },
      (error: unknown) => {
        cancel();
        reject(error);
      },
    );
  });
}

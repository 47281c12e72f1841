/**
 * Settles with `work`, or with what `onLate` returns or throws once `limitMs` have passed.
 *
 * After the event loop was blocked, timers fire before replies that came in time are read. So it
 * looks once more, and again for as long as `repliesRead` keeps rising.
 */
export function within<Result>(
  limitMs: number,
  work: Promise<Result>,
  onLate: () => Result,
  repliesRead: () => number = () => 0,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let nextLook: NodeJS.Immediate | undefined;
    const look = (): void => {
      const before = repliesRead();
      nextLook = setImmediate(() => {
        if (repliesRead() > before) look();
        else resolve(Promise.resolve().then(onLate));
      });
    };
    const timer = setTimeout(look, limitMs);
    const cancel = (): void => {
      clearTimeout(timer);
      clearImmediate(nextLook);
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

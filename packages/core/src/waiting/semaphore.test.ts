import { setImmediate as tick } from "node:timers/promises";
import { expect, test } from "vitest";
import { Semaphore } from "./semaphore.ts";

test("runs tasks in order, no more at once than it has permits, also after a failure", async () => {
  const semaphore = new Semaphore(2);
  const started: number[][] = [];
  let running = 0;
  const task = async (id: number) => {
    started.push([id, ++running]);
    await tick();
    running--;
    throw new Error("failed");
  };
  await Promise.allSettled([0, 1, 2, 3].map((id) => semaphore.run(() => task(id))));
  expect(started.map(([id]) => id)).toEqual([0, 1, 2, 3]);
  expect(Math.max(...started.map(([, count]) => count as number))).toBe(2);
  expect(semaphore.isIdle).toBe(true);
});

test.each(["abort first", "release first"])(
  "a waiter that gives up loses no permit: %s",
  async (order) => {
    const semaphore = new Semaphore();
    const controller = new AbortController();
    semaphore.acquire();
    const quitter = semaphore.run(() => "ran", controller.signal);
    const next = semaphore.run(() => "ran");
    if (order === "abort first") controller.abort("stop");
    semaphore.release();
    controller.abort("stop");
    await expect(quitter).rejects.toBe("stop");
    expect(await next).toBe("ran");
    expect(semaphore.isIdle).toBe(true);
  },
);

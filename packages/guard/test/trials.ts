import { fork } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// Trials with real processes. The tests run them small, and `bench` at full size.

export interface Setting {
  /** An empty folder. */
  folder: string;
  store: { redis: string } | { stateDir: string };
}

/** Starts a worker with these options of its guard. */
export async function startWorker(options: object) {
  const child = fork(new URL("worker.mjs", import.meta.url), [JSON.stringify(options)], {
    execArgv: [],
  });
  const exited = once(child, "exit");
  const next = <Value>(field: string) =>
    new Promise<Value>((resolve, reject) => {
      const listen = (message: Record<string, Value>) => {
        if (!(field in message)) return;
        child.off("message", listen);
        resolve(message[field] as Value);
      };
      child.on("message", listen);
      exited.then(() => reject(new Error("The worker has ended.")));
    });
  await next("isReady");
  return {
    /** Gives "ok" or the error's code for each order. */
    refund(orders: string[], { atOnce = 1, takesMs = 0 } = {}) {
      child.send({ orders, atOnce, takesMs });
      const outcomes = next<string[]>("outcomes");
      outcomes.catch(() => {});
      return outcomes;
    },
    nextRefund: () => next<string>("refunded"),
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
  };
}

export function openLedger(folder: string) {
  const path = join(folder, "ledger");
  writeFileSync(path, "");
  const read = () => readFileSync(path, "utf8").split("\n").slice(0, -1);
  return { path, read, repeats: () => read().length - new Set(read()).size };
}

/** 8 workers race 1,000 calls at a limit of 100. */
export async function race({ folder, store }: Setting) {
  const ledger = openLedger(folder);
  const rules = [{ kind: "maxCalls", max: 100, per: "scope" }];
  const workers = await Promise.all(
    numbered("", 8).map(() => startWorker({ ...store, ledger: ledger.path, rules })),
  );
  try {
    const outcomes = await Promise.all(
      workers.map((worker, index) => worker.refund(numbered(`${index}-`, 125), { atOnce: 5 })),
    );
    return { refunds: ledger.read().length, outcomes: countEach(outcomes.flat()) };
  } finally {
    await Promise.all(workers.map((worker) => worker.kill()));
  }
}

/**
 * Kills one worker after another in mid-work, each with orders of its own, and then retries every
 * order that any of them was given.
 */
export async function kills({ folder, store }: Setting, count: number, reconciles: boolean) {
  const ledger = openLedger(folder);
  const options = { ...store, ledger: ledger.path, reconciles, leaseSeconds: 0.5 };
  const orders: string[] = [];
  for (let round = 0; round < count; round++) {
    const worker = await startWorker(options);
    const own = numbered(`${round}-`, 40);
    orders.push(...own);
    void worker.refund(own, { atOnce: 4, takesMs: 2 });
    await worker.nextRefund();
    // Spread evenly over a few calls' time. Where that falls in a call is up to the scheduler.
    await sleep((round * 7) % 20);
    await worker.kill();
  }
  const last = await startWorker(options);
  try {
    const outcomes = countEach(await last.refund(orders, { atOnce: 50, takesMs: 2 }));
    return {
      orders: orders.length,
      refunds: ledger.read().length,
      repeats: ledger.repeats(),
      outcomes,
    };
  } finally {
    await last.kill();
  }
}

/**
 * Two workers are both given every order, up to a limit of `max`, while `disturb` upsets Redis. They
 * retry what was refused for that.
 */
export async function outage(
  { folder, store }: Setting,
  max: number,
  disturb: () => Promise<unknown>,
) {
  const ledger = openLedger(folder);
  const rules = [{ kind: "maxCalls", max, per: "scope" }];
  const options = { ...store, ledger: ledger.path, rules, leaseSeconds: 1 };
  const workers = await Promise.all([startWorker(options), startWorker(options)]);
  let unavailable = 0;
  try {
    const disturbed = Promise.any(workers.map((each) => each.nextRefund())).then(disturb);
    const finished = workers.map(async (worker) => {
      for (let orders = numbered("", 2 * max); orders.length > 0; await sleep(50)) {
        const outcomes = await worker.refund(orders, { atOnce: 4, takesMs: 20 });
        orders = orders.filter((_, index) => outcomes[index] === "GUARD_UNAVAILABLE");
        unavailable += orders.length;
      }
    });
    await Promise.all([disturbed, ...finished]);
    return { refunds: ledger.read().length, repeats: ledger.repeats(), unavailable };
  } finally {
    await Promise.all(workers.map((worker) => worker.kill()));
  }
}

function numbered(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => prefix + index);
}

function countEach(outcomes: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const outcome of outcomes) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return counts;
}

import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { errorFrom } from "../../../../test/outcome.ts";
import { probe } from "../../test/probe.ts";

const never = () => new Promise(() => {});

function stopTheClock() {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
}

it("aborts the work at the deadline", async () => {
  stopTheClock();
  let work: unknown;
  const execute = (_, { signal }) => {
    work = sleep(60_000, null, { signal });
    return work;
  };
  const call = probe({ execute })({}, { timeoutMs: 5 });
  await vi.advanceTimersByTimeAsync(5);
  expect((await errorFrom(call)).code).toBe("TIMEOUT");
  await expect(work).rejects.toThrow("aborted");
});

it("answers at once for a reader that ignores its signal", async () => {
  stopTheClock();
  const caller = new AbortController();
  const call = probe({ execute: never, effect: "read" })({}, caller);
  await vi.advanceTimersByTimeAsync(1);
  caller.abort();
  expect((await errorFrom(call)).code).toBe("CANCELLED");
});

it("never starts a tool whose caller has given up, and says so at once", async () => {
  const execute = vi.fn();
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  const call = probe({ execute }, { middleware: [(_call, next) => held.then(next)] });
  await errorFrom(call({}, { signal: AbortSignal.abort() }));
  expect((await errorFrom(call({}, { timeoutMs: 1 }))).message).not.toContain("may still");
  release();
  await sleep(0);
  expect(execute).not.toHaveBeenCalled();
});

it.each(["write", undefined])("reports a change that landed late (effect: %s)", async (effect) => {
  stopTheClock();
  const execute = () => new Promise((resolve) => setTimeout(resolve, 4000, "landed"));
  const call = probe({ execute, effect, timeoutMs: 10 })();
  await vi.advanceTimersByTimeAsync(4000);
  expect(await call).toMatchObject({
    value: "landed",
    notices: ["The tool finished after its deadline."],
  });
});

it.each(["write", undefined])("warns of a change still under way (effect: %s)", async (effect) => {
  stopTheClock();
  const call = probe({ execute: never, effect, timeoutMs: 10 })();
  await vi.advanceTimersByTimeAsync(5010);
  expect((await call).text).toMatch(/^TIMEOUT: .*may still happen/);
});

it.each([
  ["waits", never],
  ["is slow", () => sleep(50, true)],
  ["blocks", () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50)],
])("holds the deadline over a check of the arguments that %s", async (_, check) => {
  const reached = vi.fn();
  const call = probe({ input: z.object({}).refine(check) }, { middleware: [reached] });
  expect((await errorFrom(call({}, { timeoutMs: 5 }))).code).toBe("TIMEOUT");
  await sleep(60);
  expect(reached).not.toHaveBeenCalled();
});

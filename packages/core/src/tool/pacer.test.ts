import { expect, it } from "vitest";
import { Pacer } from "../index.ts";

it("lets a timer stop a loop that never waits for anything else", async () => {
  const pacer = new Pacer(AbortSignal.timeout(1));
  const loop = async () => {
    for (;;) if (pacer.due) await pacer.pause();
  };
  await expect(loop()).rejects.toMatchObject({ name: "TimeoutError" });
});

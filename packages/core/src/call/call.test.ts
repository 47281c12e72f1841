import { expect, it } from "vitest";
import * as z from "zod";
import { createToolkit, defineTool } from "../index.ts";

const tools = ["pay", "refund"].map((name) =>
  defineTool({
    name,
    description: "",
    input: z.object({
      amount: z.number(),
      currency: z.string().default("EUR"),
      nonce: z.string().default(() => crypto.randomUUID()),
      receipt: z
        .string()
        .transform((text) => new Error(text))
        .optional(),
    }),
    execute: (_, { idempotencyKey }) => idempotencyKey,
  }),
);

async function keyOf({ name = "pay", args = { amount: 1 }, callId = "c", ...run } = {}) {
  const started = createToolkit({ tools }).startRun({ id: "r", scope: "s", ...run });
  return (await started.call(name, args, { callId })).value;
}

it("gives a retry the same idempotency key, whatever the defaults", async () => {
  expect(await keyOf()).toMatch(/^[0-9a-f]{32}$/);
  expect(await keyOf({ args: { currency: "EUR", amount: 1 } })).toBe(await keyOf());
});

it("gives every other call another idempotency key", async () => {
  const others = [
    ...[{}, { id: "r2" }, { scope: undefined }, { callId: "c2" }, { name: "refund" }],
    ...[{ amount: 2 }, { currency: "USD" }, { receipt: "a" }, { receipt: "b" }].map((args) => ({
      args: { amount: 1, ...args },
    })),
  ];
  expect(new Set(await Promise.all(others.map(keyOf))).size).toBe(others.length);
});

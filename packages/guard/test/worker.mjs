// A worker of a refund service, on the built packages. Each refund is a line in the file `ledger`.
import { appendFileSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { createToolkit, defineTool } from "@toolrail/core";
import * as z from "zod";
import { ToolExecutionGuard } from "../dist/index.js";

const { ledger, reconciles, ...options } = JSON.parse(process.argv[2]);

const refund = defineTool({
  name: "refund",
  description: "Refund an order.",
  input: z.object({ order: z.string(), takesMs: z.number().default(0) }),
  async execute({ order, takesMs }) {
    if (takesMs) await sleep(1);
    appendFileSync(ledger, `${order}\n`);
    if (takesMs) {
      process.send({ refunded: order });
      await sleep(takesMs);
    }
    return order;
  },
  reconcile: reconciles
    ? ({ order }) => ({
        done: readFileSync(ledger, "utf8").split("\n").includes(order),
        value: order,
      })
    : undefined,
});
const toolkit = createToolkit({ tools: [refund], guard: new ToolExecutionGuard(options) });

process.on("message", async ({ orders, atOnce, takesMs }) => {
  const outcomes = [];
  const queue = orders.entries();
  async function work() {
    for (const [index, order] of queue) {
      const run = toolkit.startRun({ id: `run of ${order}`, scope: "shop" });
      const result = await run.call("refund", { order, takesMs }, { callId: "call" });
      outcomes[index] = result.ok ? "ok" : result.error.code;
    }
  }
  await Promise.all(Array.from({ length: atOnce }, work));
  process.send({ outcomes });
});
process.send({ isReady: true });

import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { runCli } from "@toolrail/cli";
import { borrowChunks, byteSource, createToolkit, defineTool, ToolError } from "@toolrail/core";
import * as z from "zod";

const order = defineTool({
  name: "place_order",
  description: "Order a dish. The kitchen echoes it.",
  input: z.object({
    dish: z.string().describe("What to cook."),
    sides: z.array(z.string()).optional(),
    tableNumber: z.int().optional(),
    size: z.enum(["small", "large"]).optional().describe("Needs `tableNumber`."),
    addSalt: z.boolean().default(true),
    extras: z.array(z.strictObject({ name: z.string() })).optional(),
    params: z.union([z.array(z.unknown()), z.record(z.string(), z.unknown())]).optional(),
    note: z.unknown().optional(),
  }),
  execute: (args) => args,
  toText: ({ dish }) => `One ${dish}.`,
  command: {
    name: "shop.order",
    positionals: ["dish", "sides"],
    examples: [{ dish: "cheese toast", sides: ["tea"], addSalt: false, extras: [{ name: "egg" }] }],
  },
});

const copy = defineTool({
  name: "copy",
  description: "Copy stdin.",
  effect: "read",
  input: z.object({ data: byteSource() }),
  execute: () => "not streamed",
  command: { stdin: { field: "data", as: "stream" } },
  stream: {
    formats: ["raw", "text"],
    async execute({ data }, { signal }, sink) {
      for await (const chunk of borrowChunks(data, signal)) await sink.write(chunk);
    },
  },
});

const echo = (name, as) =>
  defineTool({
    name,
    description: "Give the value back.",
    input: z.object({ value: z.unknown() }),
    execute: ({ value }) => value,
    command: { positionals: ["value"], stdin: { field: "value", as } },
  });

const fail = defineTool({
  name: "fail",
  description: "Fail.",
  input: z.object({ tryHarder: z.boolean().optional() }),
  execute() {
    throw new ToolError({
      code: "CLOSED",
      message: "We are closed.",
      suggestion: "Set `tryHarder`, or use place_order.",
    });
  },
});

const wait = defineTool({
  name: "wait",
  description: "Wait, and clean up when stopped.",
  effect: "write",
  input: z.object({ marker: z.string() }),
  async execute({ marker }, { signal }) {
    process.stderr.write("waiting\n");
    await sleep(60_000, null, { signal }).finally(() => writeFileSync(marker, "cleaned up"));
  },
});

const remark = defineTool({
  name: "remark",
  description: "Say something beside the value.",
  effect: "read",
  input: z.object({}),
  execute(_, { notice }) {
    notice("Mind the gap.");
    return { done: true };
  },
  toText: () => "Done.",
  stream: {
    formats: ["raw"],
    async execute(_, { notice }, sink) {
      notice("Mind the gap.");
      sink.notice("Mind the gap.");
    },
  },
});

const tools = process.env.ONLY_ORDER
  ? [order]
  : [order, copy, echo("echo", "value"), echo("say", "text"), fail, wait, remark];
await runCli(createToolkit({ tools }), { name: "sample", version: "1.2.3" });

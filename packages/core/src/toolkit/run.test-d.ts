import { expectTypeOf, it } from "vitest";
import * as z from "zod";
import { createToolkit, defineTool, pipe, type ToolContext, withText } from "../index.ts";

const count = defineTool({
  name: "count",
  description: "",
  input: z.object({ text: z.string(), step: z.int().default(1) }),
  execute: async ({ text }) => ({ length: text.length }),
  command: { stdin: { field: "text", as: "text" } },
});
const user = defineTool({
  name: "user",
  description: "",
  input: z.object({}),
  execute: (_, { deps }: ToolContext<{ user: string }>) => withText(deps.user, "text"),
});
const toolkit = createToolkit({ tools: [count, user] });
const run = toolkit.startRun({ deps: { user: "a" } });

it("types a call by its tool's name", async () => {
  const result = await run.call("count", { text: "a" });
  if (result.ok) expectTypeOf(result.value).toEqualTypeOf<{ length: number }>();
  // @ts-expect-error no such tool
  run.call("cuont", { text: "a" });
  // @ts-expect-error a wrong argument
  run.call("count", { text: 1 });
  // @ts-expect-error the wrong deps
  toolkit.startRun({ deps: { user: 1 } });
});

it("types each stage of a pipe", async () => {
  const result = await pipe(run, "user").to("count", { step: 2 }).result();
  if (result.ok) expectTypeOf(result.value).toEqualTypeOf<{ length: number }>();
  pipe(run, "user").to("count", (previous) => ({ text: previous.toUpperCase() }));
  // @ts-expect-error the previous value is a string
  pipe(run, "user").to("count", (previous) => ({ text: previous.name }));
});

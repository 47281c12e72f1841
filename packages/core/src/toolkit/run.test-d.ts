import { type } from "arktype";
import * as v from "valibot";
import { expectTypeOf, it } from "vitest";
import * as z from "zod";
import {
  createToolkit,
  defineTool,
  pipe,
  type Run,
  type ToolContext,
  type Toolkit,
  withText,
} from "../index.ts";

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

it("needs the arguments and deps that a tool needs, and no others", () => {
  run.call("user");
  createToolkit({ tools: [count] }).startRun();
  // @ts-expect-error no arguments
  run.call("count");
  // @ts-expect-error no arguments
  pipe(run, "count");
  // @ts-expect-error no options
  toolkit.startRun();
  // @ts-expect-error no deps
  toolkit.startRun({ scope: "a" });
  expectTypeOf(toolkit).toExtend<Toolkit>();
  expectTypeOf(run).toExtend<Run>();
});

it("types a tool by any Standard Schema, and loosely by JSON Schema", () => {
  const tools = [
    defineTool({
      name: "valibot",
      description: "",
      input: v.object({ n: v.pipe(v.string(), v.transform(Number)) }),
      execute: ({ n }) => expectTypeOf(n).toBeNumber(),
    }),
    defineTool({
      name: "arktype",
      description: "",
      input: type({ n: "number", step: "number = 1" }),
      ownerOnly: ["step"],
      execute: ({ step }) => expectTypeOf(step).toBeNumber(),
    }),
    defineTool({
      name: "json",
      description: "",
      input: { type: "object", properties: { n: { type: "number" } } },
      execute: ({ n }) => expectTypeOf(n).toBeUnknown(),
    }),
  ];
  const mixed = createToolkit({ tools }).startRun();
  mixed.call("valibot", { n: "1" });
  mixed.call("arktype", { n: 1 });
  mixed.call("json", { n: 1 });
  // @ts-expect-error the input is a string
  mixed.call("valibot", { n: 1 });
  // @ts-expect-error a missing argument
  mixed.call("arktype", {});
});

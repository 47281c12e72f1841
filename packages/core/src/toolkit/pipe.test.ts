import { expect, it, vi } from "vitest";
import * as z from "zod";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { createToolkit, defineTool, pipe } from "../index.ts";

function setUp() {
  const shout = vi.fn(({ text, mark }) => text.toUpperCase() + mark);
  const tools = [
    defineTool({
      name: "load",
      description: "",
      input: z.object({ body: z.unknown() }),
      execute: ({ body }) => ({ body, status: 200 }),
      command: { output: ({ body }) => body },
    }),
    defineTool({
      name: "shout",
      description: "",
      input: z.object({ text: z.string().min(2), mark: z.string().default("") }),
      execute: shout,
      command: { stdin: { field: "text", as: "text" } },
    }),
  ];
  return { run: createToolkit({ tools }).startRun(), shout };
}

it("feeds each stage's output to the next one's stdin field", async () => {
  const stages = pipe(setUp().run, "load", { body: "hi" })
    .to("shout", { mark: "!" })
    .to("shout", { mark: "?" });
  expect(await valueFrom(stages.result())).toBe("HI!?");
});

it("hands a structured value to a text field as JSON", async () => {
  const stages = pipe(setUp().run, "load", { body: { a: 1n } }).to("shout");
  expect(await valueFrom(stages.result())).toBe('{"A":1}');
});

it("lets a function make the arguments from the whole value", async () => {
  const stages = pipe(setUp().run, "load", { body: "" }).to("shout", ({ status }) => ({
    text: `got ${status}`,
  }));
  expect(await valueFrom(stages.result())).toBe("GOT 200");
});

it("stops at the first failure", async () => {
  const { run, shout } = setUp();
  const error = await errorFrom(pipe(run, "load", { body: "", oops: 1 }).to("shout").result());
  expect(error.toolName).toBe("load");
  expect(shout).not.toHaveBeenCalled();
});

it("fails, and says what succeeded, when an output cannot be handed on", async () => {
  const error = await errorFrom(
    pipe(setUp().run, "load", { body: Number.NaN }).to("shout").result(),
  );
  expect(error).toMatchObject({ code: "NOT_REPRESENTABLE", toolName: "shout" });
  expect(error.message).toContain("load succeeded");
});

it("hands bytes to a text field as their text", async () => {
  const stages = pipe(setUp().run, "load", { body: Buffer.from("é!") }).to("shout");
  expect(await valueFrom(stages.result())).toBe("É!");
});

it.each([
  ["a text that the next stage refuses", "a"],
  ["bytes that are no text", Buffer.from([0x89, 0xff])],
  ["nothing", undefined],
])("does not pass %s off as JSON", async (_name, body) => {
  const error = await errorFrom(pipe(setUp().run, "load", { body }).to("shout").result());
  expect(error).toMatchObject({ code: "INVALID_ARGUMENTS", toolName: "shout" });
});

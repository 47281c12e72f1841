import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createToolkit, defineTool, NumberLiteral, ToolError } from "@toolrail/core";
import fc from "fast-check";
import { expect, it, onTestFinished, vi } from "vitest";
import * as z from "zod";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { recordCalls, replayCalls } from "./index.ts";

function recording(
  execute,
  { middleware = [], path = join(tempFolder(), "calls.jsonl"), ...definition } = {},
) {
  const input = z.looseObject({ n: z.number().optional() });
  const tool = defineTool({
    name: "tool",
    description: "",
    input,
    execute,
    effect: "read",
    ...definition,
  });
  const recorder = recordCalls(path);
  onTestFinished(() => recorder.close());
  const toolkit = createToolkit({ tools: [tool], middleware: [...middleware, recorder] });
  return { path, recorder, run: toolkit.startRun({ id: "run", scope: "acme" }) };
}

const replaying = (path) =>
  createToolkit({ tools: [], middleware: [replayCalls(path)] }).startRun();
const linesOf = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

it("records every call with its ids and decision, and replays each outcome", async () => {
  const refusal = {
    code: "LIMIT",
    message: "No.",
    suggestion: "Wait.",
    rule: "maxCalls",
    retryAfterSeconds: 3,
  };
  const limit = (call, next) =>
    call.args.n === 2 ? Promise.reject(new ToolError(refusal)) : next();
  const { path, run } = recording(({ n }) => (n === 1 ? [n] : JSON.parse("{")), {
    middleware: [limit],
  });
  const calls = [...[1, 2, 3, "x"].map((n) => ["tool", { n }]), ["other"]];
  const results = [];
  for (const [name, args] of calls) results.push(await run.call(name, args));

  expect(statSync(path).mode & 0o777).toBe(0o600);
  const ids = { version: 1, runId: "run", scope: "acme", callId: expect.any(String) };
  expect(linesOf(path)).toMatchObject([
    { ...ids, decision: "allowed", ran: true, args: { n: 1 }, result: { value: [1] } },
    { decision: "refused", rule: "maxCalls", ran: false },
    { decision: "allowed", result: { error: { code: "TOOL_FAILED" } } },
    { decision: "invalid", args: { n: "x" } },
    { decision: "invalid", tool: "other" },
  ]);
  const replay = replaying(path);
  const seen = ({ ok, value, text, error }) => [ok, value, text, error?.message, { ...error }];
  for (const [index, [name, args]] of calls.entries()) {
    expect(seen(await replay.call(name, args))).toEqual(seen(results[index]));
  }
});

it("replays any data as it was, and matches it as an argument", async () => {
  const all = {
    withBigInt: true,
    withDate: true,
    withMap: true,
    withSet: true,
    withTypedArray: true,
  };
  const values = [
    ...fc.sample(fc.anything(all), 100),
    [Buffer.from("abc"), new NumberLiteral("1.0"), new URL("file:///a"), ["bigint", "1"], "\ud800"],
  ];
  const { path, run } = recording(({ value }) => ({ value }));
  for (const value of values) await run.call("tool", { value });
  const replay = replaying(path);
  for (const value of values) {
    expect((await replay.call("tool", { value })).value).toStrictEqual({ value });
  }
});

it("replays notices, media and what a getter gave", async () => {
  const media = [{ mimeType: "image/png", data: new Uint8Array([1]) }];
  const execute = (_, { notice }) => {
    notice("Note.");
    return {
      get lazy() {
        return 1;
      },
    };
  };
  const { path, run } = recording(execute, { toMedia: () => media });
  const { text } = await run.call("tool");
  expect(await replaying(path).call("tool", {})).toEqual({
    ok: true,
    value: { lazy: 1 },
    text,
    notices: ["Note."],
    media,
  });
});

it("gives repeats in the order in which they began, and then no more", async () => {
  let count = 0;
  const { path, run } = recording(async () => {
    const own = ++count;
    if (own === 1) await new Promise((resolve) => setTimeout(resolve, 10));
    return own;
  });
  await Promise.all([1, 2].map(() => run.call("tool", { a: 1, b: 2 })));
  const replay = replaying(path);
  const results = await Promise.all(
    [1, 2, 3].map(() => replay.call("tool", { b: 2, a: 1, c: undefined })),
  );
  expect(results).toMatchObject([
    { value: 1 },
    { value: 2 },
    { text: expect.stringMatching(/REPLAY_MISS.*recorded 2 times/) },
  ]);
});

it("shows the nearest call and the difference", async () => {
  const { path, run } = recording(() => 1);
  for (const file of ["README.md", "src/main.ts"])
    await run.call("tool", { n: 1, edits: [{ file }] });
  const replay = replaying(path);
  expect(
    (await replay.call("tool", { n: 1, edits: [{ file: "src/mian.ts" }] })).error.message,
  ).toMatch(
    /The nearest is tool .*\n {2}edits\[0\].file: recorded 'src\/main.ts', now 'src\/mian.ts'$/,
  );
  expect((await replay.call("toll", {})).text).toContain("the tool: recorded 'tool', now 'toll'");
});

it("describes a value that it cannot copy, and refuses to replay it", async () => {
  const { path, run } = recording(
    () =>
      new (class Money {
        cents = 5;
      })(),
  );
  await run.call("tool");
  expect(linesOf(path)[0].result).toContain("Money { cents: 5 }");
  expect((await replaying(path).call("tool")).error.code).toBe("REPLAY_MISS");
});

it("keeps every line of processes that append together and are killed", async () => {
  const path = join(tempFolder(), "calls.jsonl");
  const script = fileURLToPath(new URL("../../test/record-in-process.ts", import.meta.url));
  const cwd = fileURLToPath(new URL("../../../..", import.meta.url));
  await Promise.all(
    ["a", "b"].map((name) =>
      once(spawn(process.execPath, ["--import", "tsx", script, path, name], { cwd }), "close"),
    ),
  );
  const types = linesOf(path).map(({ type }) => type);
  expect(["start", "call"].map((type) => types.filter((each) => each === type).length)).toEqual([
    102, 100,
  ]);
  expect((await replaying(path).call("write", { name: "b", index: 49 })).value).toBe(
    "b".repeat(40_000),
  );
});

it("loses only the line that a kill cut short", async () => {
  const { path, run } = recording(({ n }) => n);
  const cutShort = (length) => appendFileSync(path, readFileSync(path).subarray(0, length));
  await run.call("tool", { n: 1 });
  cutShort(5);
  await run.call("tool", { n: 2 });
  cutShort(60);
  await recording(({ n }) => n, { path }).run.call("tool", { n: 3 });
  cutShort(5);
  const replay = replaying(path);
  for (const n of [1, 2, 3]) expect((await replay.call("tool", { n })).value).toBe(n);
});

it.each(["utf8", "utf16le"])(
  "reads lines of one's own, saved as %s with a BOM and CRLF",
  (encoding) => {
    const { path, recorder } = recording(() => 1);
    recorder.append("note", { id: 2n ** 64n });
    writeFileSync(path, `\ufeff${readFileSync(path, "utf8").replace("\n", "\r\n")}`, encoding);
    expect(replayCalls(path).entries("note")).toEqual([{ id: 2n ** 64n }]);
  },
);

it("runs no writer that it cannot record", async () => {
  const execute = vi.fn();
  const { recorder, run } = recording(execute, { effect: "write" });
  recorder.close();
  expect([(await run.call("tool")).error.code, execute.mock.calls]).toEqual(["RECORD_FAILED", []]);
});

it.each([
  ["notes\n", /line 1 is not a line of a record/],
  ['{"version":2,"type":"call"}\n', /of version 2/],
])("neither appends to nor replays %j", (content, problem) => {
  const path = join(tempFolder({ file: content }), "file");
  expect(() => recordCalls(path)).toThrow("holds something else");
  expect(() => replayCalls(path)).toThrow(problem);
  expect(readFileSync(path, "utf8")).toBe(content);
});

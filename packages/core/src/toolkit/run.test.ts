import { setImmediate as nextTurn } from "node:timers/promises";
import { describe, expect, it, vi } from "vitest";
import * as z from "zod";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { createToolkit, defineState, defineTool, ToolError, withText } from "../index.ts";

const tool = (execute, rest = {}) =>
  defineTool({ name: "probe", description: "", input: z.object({}), execute, ...rest });
const runOf = (probe, options = {}) => createToolkit({ tools: [probe], ...options }).startRun();
const greet = defineTool({
  name: "greet",
  description: "",
  input: z.object({
    name: z.string(),
    times: z.int().default(1),
    tags: z.array(z.string()).optional(),
  }),
  execute: ({ name, times }) => ({ greeting: name.repeat(times) }),
});

describe("a call", () => {
  it("gives a value for programs and a text for models", async () => {
    const result = await runOf(greet).call("greet", { name: "a" });
    expect(JSON.parse(JSON.stringify(result))).toEqual({
      ok: true,
      value: { greeting: "a" },
      text: '{"greeting":"a"}',
    });
  });

  it("answers an unknown tool with the valid ones", async () => {
    const result = await runOf(greet).call("constructor");
    expect(JSON.parse(JSON.stringify(result.error))).toEqual({
      code: "UNKNOWN_TOOL",
      message: 'There is no tool named "constructor".',
      suggestion: "Use one of: greet.",
      toolName: "constructor",
    });
  });

  it.each([
    [{ name: "a", tims: 2 }, '"tims" is not an argument'],
    [{}, "`name` is required"],
    [{ name: "a", tags: ["x", 1] }, "`tags`[1]: expected string, received number"],
    ["a", "they must be an object"],
  ])("refuses %j, and lists the arguments", async (args, problem) => {
    const error = await errorFrom(runOf(greet).call("greet", args));
    expect(error.code).toBe("INVALID_ARGUMENTS");
    expect(error.message).toContain(problem);
    expect(error.suggestion).toBe("It takes `name`, `times`, `tags`.");
  });

  it("takes null as not given, unless the schema has a use for it", async () => {
    const input = z.object({
      limit: z.int().default(5),
      fallback: z.unknown().optional(),
      path: z.string(),
    });
    const run = runOf(tool((args) => args, { input }));
    expect(await valueFrom(run.call("probe", { limit: null, fallback: null, path: "a" }))).toEqual({
      limit: 5,
      fallback: null,
      path: "a",
    });
    expect((await errorFrom(run.call("probe", { path: null }))).message).toContain(
      "`path` is required",
    );
  });

  it("waits for a schema's asynchronous checks", async () => {
    const input = z.object({ id: z.string().refine(async (id) => id === "known", "no such id") });
    const run = runOf(tool(({ id }) => id, { input }));
    expect(await valueFrom(run.call("probe", { id: "known" }))).toBe("known");
    expect((await errorFrom(run.call("probe", { id: "x" }))).message).toContain("no such id");
  });

  it("returns what a tool throws, with its cause", async () => {
    const cause = new RangeError("boom");
    const error = await errorFrom(runOf(tool(() => Promise.reject(cause))).call("probe"));
    expect(error).toMatchObject({ code: "TOOL_FAILED", message: "boom", cause, toolName: "probe" });
  });

  it("recognises an error from another installed copy", async () => {
    vi.resetModules();
    const other = await import("../errors/tool-error.ts");
    const thrown = new other.ToolError({ code: "MINE", message: "m", suggestion: "s" });
    expect(thrown).not.toBeInstanceOf(ToolError);
    expect((await runOf(tool(() => Promise.reject(thrown))).call("probe")).text).toBe("MINE: m\ns");
  });
});

describe("text", () => {
  it("is made on demand, once", async () => {
    const toText = vi.fn(() => "text");
    const result = await runOf(tool(() => 1, { toText })).call("probe");
    expect(toText).not.toHaveBeenCalled();
    expect(result.text + result.text).toBe("texttext");
    expect(toText).toHaveBeenCalledOnce();
  });

  it("is cut at 50,000 characters with the way to the rest, while the value stays whole", async () => {
    const result = await runOf(tool(() => "😀".repeat(40_000), { whenCut: "Page it." })).call(
      "probe",
    );
    expect(result.value).toHaveLength(80_000);
    expect(result.text.length).toBeLessThanOrEqual(50_000);
    expect(result.text).toMatch(/😀\n\[Cut short: the whole has 80000 characters. Page it.\]$/);
  });

  it("can come from the tool itself", async () => {
    const result = await runOf(tool(() => withText(1.1, "1.10"))).call("probe");
    expect([result.value, result.text]).toEqual([1.1, "1.10"]);
  });

  it("shows a value that is no JSON", async () => {
    expect(await textFrom(runOf(tool(() => ({ ratio: Number.NaN }))).call("probe"))).toBe(
      "{ ratio: NaN }",
    );
  });
});

describe("a run", () => {
  it("hands tools its deps and keeps its state to itself", async () => {
    const seen = defineState(() => []);
    const toolkit = createToolkit({
      tools: [tool((_, { deps, state }) => state.get(seen).push(deps))],
    });
    const [first, second] = [toolkit.startRun({ deps: "a" }), toolkit.startRun({ deps: "b" })];
    await Promise.all([first.call("probe"), first.call("probe"), second.call("probe")]);
    expect([first.state.get(seen), second.state.get(seen)]).toEqual([["a", "a"], ["b"]]);
  });

  it("passes calls through middleware, guard, cache and the tool's own, in that order", async () => {
    const order = [];
    const step = (name) => (_call, next) => order.push(name) && next();
    const run = runOf(
      tool(() => order.push("tool"), { middleware: [step("own")] }),
      {
        cache: { middleware: () => step("cache") },
        guard: { middleware: () => step("guard") },
        middleware: [step("user")],
      },
    );
    await run.call("probe", { invalid: true });
    await run.call("probe");
    expect(order).toEqual(["user", "guard", "cache", "own", "tool"]);
  });

  it("lets a context, a call and a result be spread", async () => {
    const copies = [];
    const copy = (call, next) => copies.push({ ...call }) && next();
    const probe = tool((_, context) => copies.push({ ...context }), { middleware: [copy] });
    const toolkit = createToolkit({ tools: [probe], middleware: [copy] });
    const run = toolkit.startRun({ deps: "services", scope: "acme" });
    const result = await run.call("probe");
    const shared = { deps: "services", state: run.state, signal: expect.any(AbortSignal) };
    const call = { ...shared, tool: probe, scope: "acme", streaming: false, context: shared };
    expect(copies).toMatchObject([call, call, { ...shared, deadline: Number.POSITIVE_INFINITY }]);
    expect({ ...result }).toEqual({ ok: true, value: 3, text: "3", notices: [], media: [] });
  });

  it("tells a tool of a value that middleware served", async () => {
    const onValue = vi.fn();
    const run = runOf(
      tool(() => "fresh", { onValue }),
      { middleware: [() => ({ value: "kept" })] },
    );
    expect(await valueFrom(run.call("probe"))).toBe("kept");
    expect(onValue).toHaveBeenCalledWith("kept", {}, run.state, {
      fromModel: false,
      maxChars: 50_000,
    });
  });

  it("logs calls and failures, and survives a broken logger", async () => {
    const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
    const types = [];
    const logger = ({ type }) => {
      types.push(type);
      throw new Error("disk full");
    };
    const run = runOf(greet, { logger });
    expect((await run.call("greet", { name: "a" })).ok).toBe(true);
    await run.call("greet", {});
    expect(types).toEqual(["call", "success", "call", "failure"]);
    warn.mockRestore();
  });

  it("streams to a sink, in the formats that the tool declares", async () => {
    const stream = {
      formats: ["raw"],
      execute: async (_args, _context, sink) => sink.write(Buffer.from("x")),
    };
    const run = runOf(tool(() => "unused", { stream }));
    const write = vi.fn();
    expect((await run.stream("probe", {}, { format: "raw", newline: true, write })).ok).toBe(true);
    expect(write).toHaveBeenCalledWith(Buffer.from("x"));
    const error = await errorFrom(
      run.stream("probe", {}, { format: "json", newline: true, write }),
    );
    expect(error.code).toBe("INVALID_ARGUMENTS");
  });
});

describe("start-up", () => {
  it("refuses two tools of one name, a dotted name and an input that is no object", () => {
    expect(() => createToolkit({ tools: [greet, greet] })).toThrow("Two tools are named greet");
    expect(() => tool(() => 1, { name: "file.read" })).toThrow("cannot be a tool's name");
    expect(() => tool(() => 1, { input: z.string() })).toThrow("not the schema of an object");
  });

  const toolkit = createToolkit({ tools: [greet] });
  it.each([
    [() => createToolkit({ tools: [], gaurd: {} }), "Did you mean guard?"],
    [() => createToolkit([greet]), "It takes { tools,"],
    [() => createToolkit({ tools: [{ ...greet, timeoutMS: 5 }] }), "Did you mean timeoutMs?"],
    [() => toolkit.startRun({ scopes: "acme" }), "Did you mean scope?"],
    [() => toolkit.startRun("acme"), "It takes { id,"],
    [() => tool(() => 1, { effects: "write" }), "Did you mean effect?"],
    [() => tool(() => 1, { effect: "writes" }), 'Use "read" or "write"'],
    [() => tool(() => 1, { cache: { fingerPrint() {} } }), "Did you mean fingerprint?"],
    [() => tool(() => 1, { command: { positional: [] } }), "Did you mean positionals?"],
    [() => tool(() => 1, { command: { stdin: { feild: "a" } } }), "Did you mean field?"],
    [() => tool(() => 1, { stream: { format: [] } }), "Did you mean formats?"],
    [() => tool(() => 1, { input: greet.input, ownerOnly: ["time"] }), "name, times, tags"],
  ])("refuses the slip in %s", (setUp, advice) => {
    const suggestion = expect.stringContaining(advice);
    expect(setUp).toThrow(expect.objectContaining({ code: "INVALID_CONFIG", suggestion }));
  });

  it.each([{ timeout: 5 }, { abortSignal: {} }, { timeoutMs: Number.NaN }, { timeoutMs: "5" }])(
    "fails a call with the options %o",
    async (options) => {
      const error = await errorFrom(toolkit.startRun().call("greet", { name: "a" }, options));
      expect(error.code).toBe("INVALID_CONFIG");
    },
  );
});

describe("an asynchronous check of the arguments", () => {
  const checked = (check, execute = () => "done") =>
    tool(execute, { name: "checked", input: z.object({}).refine(check) });

  it("runs once, and its failure is the call's", async () => {
    const check = vi.fn(() => Promise.reject(new Error("The database is down.")));
    const error = await errorFrom(runOf(checked(check)).call("checked"));
    expect(error.message).toBe("The database is down.");
    expect(check).toHaveBeenCalledOnce();
  });

  it.each([
    ["lets no later call overtake", async () => true, ["checked", "probe"]],
    [
      "holds no call up when it is slow",
      () => nextTurn().then(() => nextTurn(true)),
      ["probe", "checked"],
    ],
  ])("%s", async (_name, check, order) => {
    const started = [];
    const tools = [
      checked(check, () => started.push("checked")),
      tool(() => started.push("probe")),
    ];
    const run = createToolkit({ tools }).startRun();
    await Promise.all([run.call("checked"), run.call("probe")]);
    expect(started).toEqual(order);
  });

  it("keeps calls in order around ones that are repaired, invalid or stuck", async () => {
    const started = [];
    const tools = [
      checked(() => new Promise(() => {})),
      tool(({ id }) => started.push(id), { input: z.object({ id: z.int() }) }),
    ];
    const run = createToolkit({ tools }).startRun();
    const call = (id) => run.call("probe", { id }, { fromModel: true });
    const calls = [call("1"), call(2)];
    run.call("checked");
    calls.push(call("3"), call("x"), call(4));
    run.call("checked");
    await Promise.all([...calls, call("5"), call(6)]);
    await call(7);
    expect(started).toEqual([1, 2, 3, 4, 5, 6, 7]);
  });
});

it.each([
  [{ status: 429, message: "Slow down." }, "Slow down."],
  [{ status: 429 }, "{ status: 429 }"],
  [Object.create(null), "{}"],
])("words a thrown %j", async (thrown, message) => {
  const error = await errorFrom(runOf(tool(() => Promise.reject(thrown))).call("probe"));
  expect(error.message).toContain(message);
});

it("survives a logger that rejects", async () => {
  const warn = vi.spyOn(process, "emitWarning").mockImplementation(() => {});
  const logger = () => Promise.reject(new Error("offline"));
  expect(
    await valueFrom(
      runOf(
        tool(() => 1),
        { logger },
      ).call("probe"),
    ),
  ).toBe(1);
  await vi.waitFor(() => expect(warn).toHaveBeenCalledWith(expect.stringContaining("offline")));
  warn.mockRestore();
});

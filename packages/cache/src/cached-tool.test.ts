import { createToolkit, defineState, defineTool, withText } from "@toolrail/core";
import { expect, it, vi } from "vitest";
import * as z from "zod";
import { errorFrom, textFrom, valueFrom } from "../../../test/outcome.ts";
import { describeOnBothStores, eventually, heldComputation } from "../test/caches.ts";
import { CacheManager, cachedTool } from "./index.ts";

/** By default it returns how often it has run, so a repeated number is a hit. */
function counter(overrides = {}) {
  let count = 0;
  return defineTool({
    name: "count",
    description: "",
    input: z.object({ of: z.any().optional(), step: z.int().default(1) }),
    execute: () => ++count,
    ...overrides,
  });
}

const toolkitOf = (cache, ...tools) => createToolkit({ tools, cache });
const ask = (run, args, options) => valueFrom(run.call("count", args, options));

/** The values of calls made one after another, each in a new run. */
async function answers(toolkit, ...calls) {
  const values = [];
  for (const args of calls) values.push(await ask(toolkit.startRun(), args));
  return values;
}

describeOnBothStores((open) => {
  it("keys on parsed arguments: types matter, key order and spelt-out defaults do not", async () => {
    const toolkit = toolkitOf(open(), cachedTool(counter()));
    expect(await answers(toolkit, {}, { step: 1 }, { of: 1 }, { of: "1" })).toEqual([1, 1, 2, 3]);
    expect(await answers(toolkit, { of: { a: 1, b: 2 } }, { of: { b: 2, a: 1 } })).toEqual([4, 4]);
  });

  it("keeps tools, versions and scopes apart", async () => {
    const cache = open();
    const tool = cachedTool(counter());
    const value = (changes, scope) => {
      const variant = { ...tool, ...changes };
      return valueFrom(toolkitOf(cache, variant).startRun({ scope }).call(variant.name));
    };
    const variants = [[{}], [{ name: "other" }], [{ version: "2" }], [{}, "acme"], [{}, ""]];
    const values = [];
    for (const variant of [...variants, ...variants]) values.push(await value(...variant));
    expect(values).toEqual([1, 2, 3, 4, 5, 1, 2, 3, 4, 5]);
  });

  it.each([
    ["a tool that did not opt in", () => counter(), {}],
    ["a tool that writes", () => cachedTool(counter({ effect: "write" })), {}],
    ["a TTL of 0", () => cachedTool(counter(), { ttl: 0 }), {}],
    ["arguments that cannot be keyed", () => cachedTool(counter()), { of: () => {} }],
    ["an unknown fingerprint", () => counter({ cache: { fingerprint: async () => {} } }), {}],
    ["a broken fingerprint", () => counter({ cache: { fingerprint: () => JSON.parse("") } }), {}],
    ["a rejected one", () => counter({ cache: { fingerprint: () => Promise.reject() } }), {}],
  ])("does not cache %s", async (_, make, args) => {
    expect(await answers(toolkitOf(open(), make()), args, args)).toEqual([1, 2]);
  });

  it("does not cache a failure", async () => {
    const execute = vi.fn().mockRejectedValueOnce(new Error("Down.")).mockResolvedValue("up");
    const run = toolkitOf(open(), cachedTool(counter({ execute }))).startRun();
    expect(await errorFrom(run.call("count"))).toMatchObject({ message: "Down." });
    expect(await ask(run)).toBe("up");
  });

  it("neither serves nor stores a streaming call", async () => {
    const stream = { formats: ["text"], execute: vi.fn() };
    const run = toolkitOf(open(), cachedTool(counter({ stream }))).startRun();
    await run.stream("count", {}, { format: "text" });
    expect(await ask(run)).toBe(1);
    await run.stream("count", {}, { format: "text" });
    expect(stream.execute).toHaveBeenCalledTimes(2);
  });

  it("keeps a tool's own text with its value", async () => {
    const execute = vi.fn(() => withText(1.1, "1.10"));
    const run = toolkitOf(open(), cachedTool(counter({ execute }))).startRun();
    await run.call("count");
    expect(await textFrom(run.call("count"))).toBe("1.10");
    expect(execute).toHaveBeenCalledTimes(1);
  });

  it.each([false, true])("keeps the tool's notices, and no others (own cache: %s)", async (own) => {
    const cache = open();
    const saying = (text) => (call, next) => {
      call.context.notice(text());
      return next();
    };
    const execute = vi.fn((_, { notice }) => notice("Guessed.") ?? 1);
    const tool = counter({ execute, middleware: [saying(() => "Wrapped.")] });
    let calls = 0;
    const toolkit = createToolkit({
      tools: [cachedTool(tool, own ? { cache } : {})],
      middleware: [
        saying(() => `Call ${++calls}.`),
        async (_, next) => ({ value: (await next()).value }),
      ],
      cache,
    });
    const call = () => toolkit.startRun().call("count");
    const results = [...(await Promise.all([call(), call()])), await call()];
    expect(results.map(({ notices }) => notices)).toEqual(
      [1, 2, 3].map((number) => [`Call ${number}.`, "Wrapped.", "Guessed."]),
    );
    expect(execute).toHaveBeenCalledOnce();
  });

  it("stores no result that came after its call was stopped", async () => {
    const late = (_, { signal }) =>
      new Promise((resolve) => signal.addEventListener("abort", () => resolve("half")));
    const execute = vi.fn().mockImplementationOnce(late).mockReturnValue("whole");
    const run = toolkitOf(open(), cachedTool(counter({ execute }))).startRun();
    const caller = new AbortController();
    const first = ask(run, {}, caller);
    await eventually(() => expect(execute).toHaveBeenCalled());
    caller.abort();
    expect([await first, await ask(run)]).toEqual(["half", "whole"]);
  });

  it("lets ttlOverrides win over a tool's TTL, and that over the default", async () => {
    const twice = (options, ttl) =>
      answers(toolkitOf(open(options), cachedTool(counter(), { ttl })), {}, {});
    expect(await twice({ ttlOverrides: { count: 0 } }, 60)).toEqual([1, 2]);
    expect(await twice({ ttlOverrides: { count: 60 } }, 0)).toEqual([1, 1]);
    expect(await twice({ defaultTtl: 0 }, 60)).toEqual([1, 1]);
    expect(await twice({ defaultTtl: 0 }, undefined)).toEqual([1, 2]);
  });

  it("serves a hit only under the same fingerprint, which cachedTool keeps", async () => {
    let revision = "a";
    const tool = counter({ cache: { fingerprint: async () => revision } });
    const toolkit = toolkitOf(open(), cachedTool(tool, { ttl: 60 }));
    expect(await answers(toolkit, {}, {})).toEqual([1, 1]);
    revision = "b";
    expect(await answers(toolkit, {}, {})).toEqual([2, 2]);
  });

  it("stores nothing when the fingerprint changed while the tool ran", async () => {
    let branch = "main";
    const execute = vi
      .fn(() => branch)
      .mockImplementationOnce(() => {
        branch = "draft";
        return branch;
      });
    const toolkit = toolkitOf(open(), counter({ execute, cache: { fingerprint: () => branch } }));
    expect(await answers(toolkit, {})).toEqual(["draft"]);
    branch = "main";
    expect(await answers(toolkit, {})).toEqual(["main"]);
  });

  it("invalidates a tool's results by tag or all at once", async () => {
    const cache = open();
    const toolkit = toolkitOf(cache, cachedTool(counter(), { tags: ({ of }) => [`user:${of}`] }));
    expect(await answers(toolkit, { of: 7 }, { of: 8 })).toEqual([1, 2]);
    await cache.invalidateTag("user:7");
    expect(await answers(toolkit, { of: 7 }, { of: 8 })).toEqual([3, 2]);
    await cache.invalidateTool("count");
    expect(await answers(toolkit, { of: 7 }, { of: 8 })).toEqual([4, 5]);
  });

  it("uses a tool's own cache instead of the toolkit's, or without one", async () => {
    const [own, shared] = [open(), open()];
    const tool = cachedTool(counter({ cache: { ttl: 60 } }), { cache: own });
    expect(await answers(toolkitOf(shared, tool), {}, {})).toEqual([1, 1]);
    expect(await answers(toolkitOf(undefined, tool), {})).toEqual([1]);
    expect((await own.stats()).tools).toEqual({
      count: { hits: 2, misses: 1, size: 1, evictions: 0 },
    });
    expect(await shared.stats()).toMatchObject({ hits: 0, misses: 0, size: 0 });
  });

  it("counts evictions by tool", async () => {
    const cache = open({ maxSize: 1 });
    await answers(toolkitOf(cache, counter({ cache: { local: true } })), { of: 1 }, { of: 2 });
    expect((await cache.stats()).tools.count).toEqual({
      hits: 0,
      misses: 2,
      size: 1,
      evictions: 1,
    });
  });

  const name = defineState(() => "nobody");
  const sign = async (call, next) => ({ ...(await next()), value: call.deps.user });
  const runsOf = (toolkit) =>
    ["ada", "bob"].map((user) => {
      const run = toolkit.startRun({ deps: { user } });
      run.state.set(name, user);
      return run;
    });

  it.each([
    ["deps", async (_, context) => (await null) ?? context.deps.user, []],
    ["run state", async (_, context) => (await null) ?? context.state.get(name), []],
    ["a copy of its context", (_, context) => ({ ...context }).deps.user, []],
    ["its middleware's copy of the call", () => "", [(call, next) => sign({ ...call }, next)]],
    ["its middleware", () => "unsigned", [sign]],
  ])("keeps a value that came from %s within its run", async (_, work, middleware) => {
    const execute = vi.fn(work);
    const [ada, bob] = runsOf(toolkitOf(open(), cachedTool(counter({ execute, middleware }))));
    const batch = () => Promise.all([ada, bob, ada, bob].map((run) => ask(run)));
    expect(await batch()).toEqual(["ada", "bob", "ada", "bob"]);
    expect(await batch()).toEqual(["ada", "bob", "ada", "bob"]);
    expect(execute).toHaveBeenCalledTimes(2);
  });

  it("shares a value when only the toolkit's middleware reads deps", async () => {
    const tool = cachedTool(counter({ middleware: [(_, next) => next()] }));
    const middleware = [(call, next) => ({ ...call }).deps.user && next()];
    const [ada, bob] = runsOf(createToolkit({ tools: [tool], middleware, cache: open() }));
    expect([await ask(ada), await ask(bob)]).toEqual([1, 1]);
  });

  it("keeps a failure that came from deps within its run", async () => {
    const execute = async (_, { deps }) => deps.user === "bob" || Promise.reject(new Error("No."));
    const runs = runsOf(toolkitOf(open(), cachedTool(counter({ execute }))));
    const results = await Promise.all(runs.map((run) => run.call("count")));
    expect(results.map(({ ok }) => ok)).toEqual([false, true]);
  });

  it("tells runs apart that share state but not deps, or deps but not state", async () => {
    const execute = vi.fn((_, { deps }) => deps.user);
    const toolkit = toolkitOf(open(), cachedTool(counter({ execute })));
    const deps = { user: "ada" };
    const first = toolkit.startRun({ deps });
    await ask(first);
    expect(await ask(toolkit.startRun({ deps: { user: "bob" }, state: first.state }))).toBe("bob");
    await ask(toolkit.startRun({ deps }));
    expect(execute).toHaveBeenCalledTimes(3);
  });

  it("shares such a value between runs when told to", async () => {
    const tool = counter({ execute: (_, { deps }) => deps.user });
    const [ada, bob] = runsOf(toolkitOf(open(), cachedTool(tool, { shareAcrossRuns: true })));
    expect([await ask(ada), await ask(bob)]).toEqual(["ada", "ada"]);
  });

  it("stores nothing for a run when the tool was invalidated meanwhile", async () => {
    const cache = open();
    const held = heldComputation();
    const execute = (_, { deps }) => held.compute(deps);
    const run = toolkitOf(cache, cachedTool(counter({ execute }))).startRun();
    const running = ask(run);
    await held.started;
    await cache.invalidateTool("count");
    held.finish("old");
    await running;
    expect((await cache.stats()).size).toBe(0);
  });

  it("hands over when the computing caller is cancelled, and drops its late result", async () => {
    const held = heldComputation();
    const execute = vi.fn().mockImplementationOnce(held.compute).mockReturnValue("whole");
    const run = toolkitOf(open(), cachedTool(counter({ execute, effect: "read" }))).startRun();
    const caller = new AbortController();
    const cancelled = run.call("count", {}, caller);
    const others = [ask(run), ask(run)];
    await held.started;
    caller.abort();
    expect(await errorFrom(cancelled)).toMatchObject({ code: "CANCELLED" });
    expect(await Promise.all(others)).toEqual(["whole", "whole"]);
    held.finish("half");
    expect([await ask(run), await ask(run)]).toEqual(["whole", "whole"]);
    expect(execute).toHaveBeenCalledTimes(2);
  });

  it("goes on computing when a waiting caller is cancelled", async () => {
    const held = heldComputation();
    const run = toolkitOf(open(), cachedTool(counter({ execute: held.compute }))).startRun();
    const first = ask(run);
    await held.started;
    expect(await errorFrom(run.call("count", {}, { timeoutMs: 1 }))).toMatchObject({
      code: "TIMEOUT",
    });
    held.finish("done");
    expect([await first, await ask(run)]).toEqual(["done", "done"]);
    expect(held.compute).toHaveBeenCalledTimes(1);
  });
});

it("gives tags the call's ids, and marks hits in events", async () => {
  const events = [];
  const tags = (_, { runId, callId, scope }) => [`${scope}/${runId}/${callId}`];
  const tool = defineTool({ name: "one", description: "", input: z.object({}), execute: () => 1 });
  const cache = new CacheManager();
  const logger = (event) => event.type === "success" && events.push(event.cacheHit);
  const toolkit = createToolkit({ tools: [cachedTool(tool, { tags })], cache, logger });
  const run = toolkit.startRun({ id: "run", scope: "acme" });
  await run.call("one", {}, { callId: "first" });
  await run.call("one");
  await cache.invalidateTag("acme/run/first");
  await run.call("one");
  expect(events).toEqual([false, true, false]);
});

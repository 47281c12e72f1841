import { subscribe } from "node:diagnostics_channel";
import { existsSync, statSync } from "node:fs";
import { expect, vi } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { COUNTING, ENDLESS, ENDLESS_WRITE, it, USERS, withDatabase } from "../../test/sqlite.ts";

const started = [];
subscribe("child_process", ({ process }) => started.push(process));
const running = () => started.filter((child) => child.exitCode === null && !child.signalCode);
const until = (condition) => vi.waitUntil(condition, { timeout: 30_000, interval: 10 });
const hasSpilled = (path) => (statSync(path, { throwIfNoEntry: false })?.size ?? 0) > 1_000_000;

it("stops a runaway query at its deadline, and serves other calls meanwhile", async () => {
  const { query, execute } = withDatabase();
  const controller = new AbortController();
  const runaway = query(`${ENDLESS}, users`, {}, { signal: controller.signal });
  expect((await errorFrom(query(`${ENDLESS}, users`, {}, { timeoutMs: 300 }))).code).toBe(
    "TIMEOUT",
  );
  expect((await valueFrom(query("select * from users"))).rows).toHaveLength(3);
  controller.abort();
  expect((await errorFrom(runaway)).code).toBe("CANCELLED");
  // This needs the locks that both of them held.
  await valueFrom(execute("delete from users"));
});

it("has a deadline by default", () => {
  const { run } = withDatabase();
  expect([run.tool("sqlite_query").timeoutMs, run.tool("sqlite_execute").timeoutMs]).toEqual([
    30_000, 30_000,
  ]);
});

it.each([
  ["delete", ""],
  ["wal", "-wal"],
])("leaves every byte as it was when a change is stopped in %s mode", async (mode, growing) => {
  const { path, execute, snapshot } = withDatabase(`pragma journal_mode = ${mode}; ${USERS}`);
  const before = snapshot();
  const controller = new AbortController();
  const call = execute(ENDLESS_WRITE, {}, { signal: controller.signal });
  await until(() => hasSpilled(path + growing));
  controller.abort();
  expect((await errorFrom(call)).code).toBe("CANCELLED");
  expect(snapshot()).toEqual(before);
});

it("rolls back, says so and carries on when the worker is killed from outside", async () => {
  const { path, execute, snapshot } = withDatabase();
  const before = snapshot();
  const call = execute(`delete from users; ${ENDLESS}`);
  await until(() => existsSync(`${path}-journal`));
  for (const child of running()) child.kill("SIGKILL");
  expect((await errorFrom(call)).message).toContain("Nothing was changed");
  expect(snapshot()).toEqual(before);
  await valueFrom(execute("delete from users"));
});

it("has committed exactly the calls that it reported as done, whenever the abort comes", async () => {
  const { execute, connect } = withDatabase("create table t (a)");
  const reported = [];
  for (let attempt = 0; attempt < 12; attempt++) {
    await valueFrom(execute("select 1"));
    const controller = new AbortController();
    // Aborts as the worker reports that it is ready to commit, just after, or at some other time.
    const abort = () => controller.abort();
    for (const child of running()) {
      if (attempt % 3 === 0) child.prependOnceListener("message", abort);
      if (attempt % 3 === 1) child.once("message", () => setImmediate(abort));
    }
    if (attempt % 3 === 2) setTimeout(abort, attempt / 3);
    const result = await execute(
      "insert into t values (?)",
      { params: [attempt] },
      { signal: controller.signal },
    );
    if (result.ok) reported.push(attempt);
  }
  expect(connect().prepare("select a from t").pluck().all()).toEqual(reported);
  expect(reported).toContain(1);
  expect(reported).not.toContain(0);
});

it("runs at most four workers, and lets a waiting call give up", async () => {
  const { query } = withDatabase();
  const controller = new AbortController();
  const runaways = Array.from({ length: 4 }, () =>
    query(ENDLESS, {}, { signal: controller.signal }),
  );
  const patient = query("select 1 one");
  expect((await errorFrom(query("select 1", {}, { timeoutMs: 100 }))).code).toBe("TIMEOUT");
  expect(running()).toHaveLength(4);
  controller.abort();
  await Promise.all(runaways);
  expect((await valueFrom(patient)).rows).toEqual([{ one: 1 }]);
});

it("lets go of the database when the reader of a stream goes away", async () => {
  const { run, execute } = withDatabase();
  const sink = { format: "json", newline: true, write: () => Promise.reject(new Error("closed")) };
  const args = { path: "app.db", sql: `${COUNTING} select * from n cross join users`, limit: 1e12 };
  expect((await errorFrom(run.stream("sqlite_query", args, sink))).message).toBe("closed");
  await valueFrom(execute("delete from users"));
});

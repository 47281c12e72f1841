import { execFileSync } from "node:child_process";
import { readdirSync, readlinkSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, it, vi } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { ballast, searchScene } from "../../test/searching.ts";

const RUNAWAY = "^(a+)+$";
const bait = `${"a".repeat(60)}!\n`;

describe("where a search runs", () => {
  // A stall of the whole machine looks like a runaway pattern, so this may take another try.
  it("starts no workers for a small tree", { retry: 3 }, async () => {
    const { searcher, places } = searchScene({ a: "q", b: "é q" });
    expect(await places("q")).toEqual(["a:1", "b:1"]);
    expect(searcher.threads).toBeUndefined();
  });

  it("moves a few large files to workers", async () => {
    const { searcher, places } = searchScene({ a: `${"filler\n".repeat(3_000_000)}needle` });
    expect(await places("needle")).toEqual(["a:3000001"]);
    expect(searcher.threads.areRunning).toBe(true);
  });

  it("stops once the page is full", async () => {
    const { search } = searchScene({ a: "aa\naa\n", ...ballast(), "zz/5/bait": bait });
    expect(await search(RUNAWAY, { maxResults: 1 })).toMatchObject({ truncated: true });
  });

  it("stops a runaway pattern on a small tree at its deadline", async () => {
    const { run, searcher, places } = searchScene({ a: bait });
    const error = await errorFrom(
      run.call("search_files", { pattern: RUNAWAY }, { timeoutMs: 1500 }),
    );
    expect([error.code, error.suggestion]).toEqual([
      "TIMEOUT",
      expect.stringContaining("backtrack"),
    ]);
    expect(await places("!")).toEqual(["a:1"]);
    expect(searcher.threads.areRunning).toBe(true);
  });

  it("serves other searches while every worker is stuck, and frees them on cancellation", async () => {
    const files = Object.fromEntries(Object.keys(ballast()).map((path) => [path, bait]));
    const { run, searcher, places } = searchScene({ ...files, b: "needle" });
    await places("needle");
    const { pool } = searcher.threads;
    const usual = pool.size;

    const controller = new AbortController();
    const stuck = run.call("search_files", { pattern: RUNAWAY }, { signal: controller.signal });
    await vi.waitUntil(async () => {
      expect(await places("needle")).toEqual(["b:1"]);
      return pool.size > usual;
    }, 20_000);
    controller.abort();
    expect((await errorFrom(stuck)).code).toBe("CANCELLED");
    await vi.waitUntil(() => pool.size <= usual, 20_000);
    expect(await places("needle")).toEqual(["b:1"]);
  });

  it.runIf(process.platform === "linux")(
    "leaves no file open when it interrupts a search",
    async () => {
      const { root, run } = searchScene({ a: bait });
      await run.call("search_files", { pattern: RUNAWAY }, { timeoutMs: 300 });
      const isOpen = (descriptor) => {
        try {
          return readlinkSync(`/proc/self/fd/${descriptor}`).startsWith(root);
        } catch {
          return false;
        }
      };
      await vi.waitUntil(() => !readdirSync("/proc/self/fd").some(isOpen), 20_000);
    },
  );

  it("lets a process end, from the built package, even with a worker stuck", () => {
    const root = tempFolder({ ...ballast(), a: bait });
    const script = `
      import { createToolkit } from "@toolrail/core";
      import { fileTools } from "@toolrail/file-tools";
      const run = createToolkit({ tools: fileTools({ roots: [${JSON.stringify(root)}] }) }).startRun();
      console.log((await run.call("search_files", { pattern: "-77-" })).text);
      const late = await run.call("search_files", { pattern: "${RUNAWAY}" }, { timeoutMs: 200 });
      console.log(late.error.code);`;
    const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], {
      cwd: fileURLToPath(new URL("../..", import.meta.url)),
      encoding: "utf8",
      timeout: 40_000,
    });
    expect(output).toBe("zz/7/77.txt:1:-77-\nTIMEOUT\n");
  });
});

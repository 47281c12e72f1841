import { renameSync, rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CacheManager } from "@toolrail/cache";
import { createToolkit } from "@toolrail/core";
import { createSandbox } from "@toolrail/validators";
import { describe, expect, it } from "vitest";
import { valueFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { ballast, settle } from "../../test/searching.ts";
import { searchFilesTool } from "./search-files-tool.ts";

async function cachedScene(files) {
  const root = tempFolder(files);
  for (const path of Object.keys(files)) utimesSync(join(root, path), 1, 1);
  await settle();
  const cache = new CacheManager();
  const searchIn = (options, beforeSearch = () => {}) => {
    const tool = searchFilesTool(createSandbox({ roots: [root], ...options }));
    const execute = (args, context) => {
      beforeSearch();
      return tool.execute(args, context);
    };
    const tools = [{ ...tool, execute }];
    const run = createToolkit({ tools, cache }).startRun();
    return async (args = {}) => {
      const { matches } = await valueFrom(run.call("search_files", { pattern: "one", ...args }));
      return matches.map(({ path }) => path);
    };
  };
  return { root, searchIn, search: searchIn({}), hits: async () => (await cache.stats()).hits };
}

describe("cached searches", () => {
  it("last ten minutes and stay in this process", () => {
    expect(searchFilesTool(createSandbox()).cache).toMatchObject({ ttl: 600, local: true });
  });

  it.each([
    ["a rewrite with the same size and date", "d/b", "one", ["d/a", "d/b"]],
    ["a new file", "d/c", "one", ["d/a", "d/c"]],
    ["a change to .gitignore", ".gitignore", "a", []],
  ])("are served until %s", async (_, path, text, expected) => {
    const { root, search, hits } = await cachedScene({
      ".gitignore": "z",
      "d/a": "one",
      "d/b": "two",
    });
    await search({ path: "d" });
    expect([await search({ path: "d" }), await hits()]).toEqual([["d/a"], 1]);
    writeFileSync(join(root, path), text);
    utimesSync(join(root, path), 1, 1);
    expect(await search({ path: "d" })).toEqual(expected);
    await settle();
    expect(await search({ path: "d" })).toEqual(expected);
  });

  it("lapse when a folder was moved away and back, which a search may have run into", async () => {
    const { root, search, hits } = await cachedScene({ "d/a": "one" });
    await search();
    renameSync(join(root, "d"), join(root, "e"));
    renameSync(join(root, "e"), join(root, "d"));
    await settle();
    expect([await search(), await hits()]).toEqual([["d/a"], 0]);
  });

  it("are not kept when a folder above `path` was swapped during the search", async () => {
    const { root, search, searchIn } = await cachedScene({ "live/d/a": "one", "next/d/a": "two" });
    const move = (from, to) => renameSync(join(root, from), join(root, to));
    const swap = () => {
      move("live", "spare");
      move("next", "live");
      move("spare", "next");
    };
    expect(await searchIn({}, swap)({ path: "live/d" })).toEqual([]);
    swap();
    expect(await search({ path: "live/d" })).toEqual(["live/d/a"]);
  });

  it("stay right when a link in `path` is pointed away during the search, and back", async () => {
    const { root, search, searchIn } = await cachedScene({ "d/a": "one", "e/b": "one" });
    const pointAt = (target) => {
      rmSync(join(root, "link"), { force: true });
      symlinkSync(target, join(root, "link"));
    };
    pointAt("d");
    await searchIn({}, () => pointAt("e"))({ path: "link" });
    expect(await search({ path: "link" })).toEqual(["e/b"]);
    pointAt("d");
    expect(await search({ path: "link" })).toEqual(["d/a"]);
  });

  it("are not shared between policies", async () => {
    const { root, search, searchIn } = await cachedScene({ "d/a": "one", ".env": "one" });
    expect(await searchIn({ allow: [".env"] })()).toEqual([".env", "d/a"]);
    expect(await search()).toEqual(["d/a"]);
    const path = join(root, "d");
    expect([await search({ path }), await searchIn({ baseDir: path })({ path })]).toEqual([
      ["d/a"],
      ["a"],
    ]);
  });

  it("are passed over where the proof would cost as much as the search", async () => {
    const { search, hits } = await cachedScene({ "d/a": "one\none", ...ballast() });
    for (const args of [{}, {}, { path: "d", maxResults: 1 }, { path: "d", maxResults: 1 }]) {
      expect(await search(args)).toContain("d/a");
    }
    expect(await hits()).toBe(0);
  });
});

import { rmSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { CacheManager } from "@toolrail/cache";
import { expect, test } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { reading } from "../../test/reading.ts";

/** A run whose cache holds the file `a`. */
async function cached(files, prepare = () => {}) {
  const cache = new CacheManager();
  const scene = reading(files, { cache });
  prepare(scene.root);
  while ((await cache.stats()).hits === 0) {
    await setTimeout(20);
    await valueFrom(scene.read());
  }
  return { ...scene, cache };
}

test("never serves old content, though size and modification time are the same", async () => {
  const { root, read } = await cached({ a: "000" }, (root) => utimesSync(join(root, "a"), 1, 1));
  for (let version = 100; version < 300; version++) {
    writeFileSync(join(root, "a"), `${version}`);
    utimesSync(join(root, "a"), 1, 1);
    expect((await valueFrom(read())).content).toBe(`${version}`);
  }
  rmSync(join(root, "a"));
  expect((await errorFrom(read())).code).toBe("FILE_NOT_FOUND");
});

test("follows a link that was pointed elsewhere", async () => {
  const { root, read } = await cached({ one: "1", two: "2" }, (root) =>
    symlinkSync("one", join(root, "a")),
  );
  rmSync(join(root, "a"));
  symlinkSync("two", join(root, "a"));
  expect((await valueFrom(read())).content).toBe("2");
});

test("serves a hit only under the same policy and limit", async () => {
  const { root, cache } = await cached({ a: "text" });
  const readWith = (options) => reading({}, { roots: [root], cache, ...options }).read();
  expect((await errorFrom(readWith({ deny: ["a"] }))).code).toBe("PATH_DENIED");
  expect((await errorFrom(readWith({ maxReadBytes: 2 }))).code).toBe("FILE_TOO_LARGE");
  await valueFrom(readWith({ deny: ["b"] }));
  expect((await cache.stats()).hits).toBe(1);
});

test("a model that is served a program's read has seen only what its text shows", async () => {
  const { root, cache } = await cached({ a: "a line\n".repeat(100) });
  const { run } = reading({}, { roots: [root], cache, maxOutputChars: 400 });
  await run.call("read_file", { path: "a", offset: null, encoding: "" }, { fromModel: true });
  expect((await cache.stats()).hits).toBe(2);
  const error = await errorFrom(run.call("write_file", { path: "a", content: "x" }));
  expect(error.code).toBe("PARTIAL_READ");
});

test("shares hits between runs, each of which has then read the file", async () => {
  const { root, cache } = await cached({ a: "text" });
  const { read, run } = reading({}, { roots: [root], cache });
  await valueFrom(read());
  expect((await cache.stats()).hits).toBe(2);
  writeFileSync(join(root, "a"), "theirs");
  expect((await errorFrom(run.call("write_file", { path: "a", content: "x" }))).code).toBe(
    "STALE_READ",
  );
  expect(run.tool("read_file").cache).toMatchObject({ ttl: 300, local: true });
});

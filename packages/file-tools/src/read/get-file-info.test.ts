import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { reading } from "../../test/reading.ts";

function setUp(options) {
  const scene = reading({ a: "one\ntwo", "src/image": Buffer.of(0, 1) }, options);
  return { ...scene, info: (path) => scene.run.call("get_file_info", { path, details: true }) };
}

test("describes a text file, with the hash that read_file gives", async () => {
  const { root, info, read } = setUp();
  chmodSync(join(root, "a"), 0o640);
  utimesSync(join(root, "a"), 86_400, 86_400);
  const { value, text } = await info("a");
  expect(value).toMatchObject({
    path: "a",
    type: "file",
    size: 7,
    modified: "1970-01-02T00:00:00.000Z",
    permissions: "640",
    binary: false,
    encoding: "utf-8",
    lines: 2,
    hash: (await valueFrom(read())).hash,
  });
  expect(text).toMatch(/^path: a\ntype: file\nsize: 7\n/);
});

test("describes folders, binary files and FIFOs", async () => {
  const { root, info } = setUp();
  execFileSync("mkfifo", [join(root, "pipe")]);
  expect(await valueFrom(info("."))).toMatchObject({ path: ".", type: "directory" });
  expect(await valueFrom(info("src/image"))).toMatchObject({ binary: true });
  expect(await valueFrom(info("pipe"))).toMatchObject({ type: "other" });
  expect((await errorFrom(info("none"))).code).toBe("FILE_NOT_FOUND");
});

test("reads nothing unless asked for details", async () => {
  const value = await valueFrom(setUp().run.call("get_file_info", { path: "a" }));
  expect([value.size, value.binary, value.hash]).toEqual([7, undefined, undefined]);
});

test("does not read through a file over the limit", async () => {
  const value = await valueFrom(setUp({ maxReadBytes: 3 }).info("a"));
  expect([value.size, value.binary, value.hash]).toEqual([7, false, undefined]);
});

test("says where a link leads, unless that is outside", async () => {
  const { root, info } = setUp();
  for (const [name, target] of [
    ["link", "a"],
    ["dangling", "none"],
    ["out", ".."],
  ])
    symlinkSync(target, join(root, name));
  expect(await valueFrom(info("link"))).toMatchObject({
    path: "link",
    type: "file",
    target: "a",
    size: 7,
  });
  expect(await valueFrom(info("dangling"))).toMatchObject({ type: "symlink", target: "none" });
  expect((await errorFrom(info("out"))).code).toBe("PATH_OUTSIDE_ROOTS");
});

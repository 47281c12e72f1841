import { execFileSync } from "node:child_process";
import { chmodSync, symlinkSync, truncateSync, utimesSync, writeFileSync } from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { errorFrom, textFrom, valueFrom } from "../../../../test/outcome.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";
import { limitedArchives } from "../../test/limited-archives.ts";
import { writeTarGz } from "./write-tar.ts";
import { writeZip } from "./write-zip.ts";

const FILES = { "src/b.txt": "b", "src/a/é.txt": "a", "top.txt": "top" };

async function namesIn(run, path) {
  const { entries } = await valueFrom(run.call("archive_list", { path }));
  return entries.map((entry) => entry.path).sort();
}

describe.each(["a.zip", "a.tar", "a.tar.gz"])("%s", (path) => {
  it("has the same bytes whatever the times, modes, order and time zone", async () => {
    const first = editWorkspace(FILES);
    await valueFrom(first.run.call("archive_create", { path, sources: ["src", "top.txt"] }));

    const second = editWorkspace(Object.fromEntries(Object.entries(FILES).reverse()));
    utimesSync(second.at("top.txt"), 1e9, 1e9);
    chmodSync(second.at("src/b.txt"), 0o600);
    vi.stubEnv("TZ", "Pacific/Kiritimati");
    onTestFinished(() => vi.unstubAllEnvs());
    await valueFrom(
      second.run.call("archive_create", { path, sources: ["top.txt", "src/a", "./src/"] }),
    );
    expect(second.bytes(path)).toEqual(first.bytes(path));
  });

  it("changes nothing when repeated, and replaces other content only on request", async () => {
    const { run, at, bytes } = editWorkspace(FILES);
    const create = (overwrite) => run.call("archive_create", { path, sources: ["."], overwrite });
    await valueFrom(create(false));
    const original = bytes(path);
    expect((await valueFrom(create(false))).changed).toBe(false);
    writeFileSync(at("top.txt"), "new");
    expect((await errorFrom(create(false))).code).toBe("FILE_EXISTS");
    expect((await valueFrom(create(true))).changed).toBe(true);
    await valueFrom(run.call("undo"));
    expect(bytes(path)).toEqual(original);
  });
});

it("leaves out what it may not or cannot pack, and says so", async () => {
  const { run, at } = editWorkspace({
    a: "a",
    ".env": "secret",
    ".git/config": "",
    ".gitignore": "a",
  });
  symlinkSync(".env", at("alias"));
  symlinkSync("../elsewhere", at("away"));
  execFileSync("mkfifo", [at("pipe")]);
  expect(await textFrom(run.call("archive_create", { path: "a.tar", sources: ["."] }))).toContain(
    "Left out: .env (denied), .git (denied), alias (denied), away (link to outside the archive), pipe (not a regular file).",
  );
  expect(await namesIn(run, "a.tar")).toEqual([".gitignore", "a"]);
});

it("leaves out excluded files and folders", async () => {
  const { run } = editWorkspace({ ...FILES, "src/c.log": "" });
  await valueFrom(
    run.call("archive_create", { path: "a.zip", sources: ["src"], exclude: ["src/a", "*.log"] }),
  );
  expect(await namesIn(run, "a.zip")).toEqual(["src/", "src/b.txt"]);
});

it("also takes a glob that starts inside a source", async () => {
  const { run } = editWorkspace({ "app/keys/a": "", "app/src/old/b": "", "app/src/c": "" });
  const exclude = ["keys/*", "src/old"];
  await valueFrom(run.call("archive_create", { path: "a.zip", sources: ["app"], exclude }));
  expect(await namesIn(run, "a.zip")).toEqual(["app/", "app/keys/", "app/src/", "app/src/c"]);
});

it("starts names at relativeTo", async () => {
  const { run } = editWorkspace(FILES);
  await valueFrom(
    run.call("archive_create", {
      path: "a.jar",
      archiveFormat: "zip",
      sources: ["src"],
      relativeTo: "src",
    }),
  );
  expect(await namesIn(run, "a.jar")).toEqual(["a/", "a/é.txt", "b.txt"]);
});

it.each([
  ["a denied source", { sources: [".env"] }, "PATH_DENIED"],
  ["a missing source", { sources: ["none"] }, "FILE_NOT_FOUND"],
  ["a source outside relativeTo", { sources: ["top.txt"], relativeTo: "src" }, "INVALID_ARGUMENTS"],
  ["an unknown extension", { path: "a.rar", sources: ["top.txt"] }, "INVALID_ARGUMENTS"],
  ["a name that zip would alter", { sources: ["back\\slash"] }, "NOT_REPRESENTABLE"],
  ["too many entries", { sources: ["src"] }, "LIMIT_EXCEEDED"],
])("refuses %s and leaves nothing behind", async (_, args, code) => {
  const { run, names } = limitedArchives(
    { ...FILES, ".env": "", "back\\slash": "" },
    { maxArchiveEntries: 3 },
  );
  const before = names();
  expect((await errorFrom(run.call("archive_create", { path: "a.zip", ...args }))).code).toBe(code);
  expect(names()).toEqual(before);
});

it.each([writeTarGz, writeZip])("%o fails when a file shrinks before it is read", async (write) => {
  const { at } = editWorkspace({ f: "" });
  truncateSync(at("f"), 400_000);
  const member = { name: "f", realPath: at("f"), type: "file", size: 500_000, mode: 0o644 };
  const drain = async () => {
    for await (const _ of write([member]));
  };
  await expect(drain()).rejects.toMatchObject({ code: "FILE_CHANGED" });
});

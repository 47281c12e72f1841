import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  utimesSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { errorFrom, valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { editWorkspace } from "../../test/edit-workspace.ts";

const env = { PATH: process.env.PATH, LC_ALL: "C.UTF-8" };
const LONG_NAME = `${"deep/".repeat(30)}${"ü".repeat(70)}.txt`;
/** Large enough to be streamed, and too random to shrink. */
const LARGE = createHash("shake256", { outputLength: 1_300_000 }).digest();

function project() {
  const space = editWorkspace({
    "src/a.txt": "a\n",
    "src/123": "",
    "src/two\nlïnes": "",
    "src/日本 語.md": "x".repeat(512),
    "src/large.bin": LARGE,
    "src/run.sh": "echo\n",
    [`src/${LONG_NAME}`]: "long",
  });
  chmodSync(space.at("src/run.sh"), 0o755);
  mkdirSync(space.at("src/empty"));
  symlinkSync(LONG_NAME, space.at("src/link"));
  linkSync(space.at("src/large.bin"), space.at("src/same.bin"));
  const shell = (line) => execFileSync("sh", ["-c", line], { cwd: space.root, env, stdio: "pipe" });
  return { ...space, shell };
}

function snapshot(folder) {
  return readdirSync(folder, { recursive: true })
    .sort()
    .map((name) => {
      const path = join(folder, name);
      const stats = lstatSync(path);
      if (stats.isSymbolicLink()) return [name, readlinkSync(path)];
      if (stats.isDirectory()) return [name];
      return [
        name,
        stats.mode & 0o100,
        createHash("sha1").update(readFileSync(path)).digest("hex"),
      ];
    });
}

const hasPrograms = hasProgram("tar") && hasProgram("zip", ["-v"]) && hasProgram("unzip", ["-v"]);

describe.runIf(hasPrograms)("with tar, zip and unzip", () => {
  it.each([
    ["a.tar", "tar xf ../a.tar"],
    ["a.tgz", "tar xzf ../a.tgz"],
    ["a.zip", "unzip -q -^ ../a.zip"],
  ])("makes an %s that they unpack", async (path, unpack) => {
    const { run, at, shell } = project();
    await valueFrom(run.call("archive_create", { path, sources: ["src"] }));
    shell(`mkdir out && cd out && ${unpack}`);
    expect(snapshot(at("out/src"))).toEqual(snapshot(at("src")));
  });

  it.each([
    "tar cf packed --format=gnu src",
    "tar czf packed --format=pax ./src",
    "zip -qry packed.zip src && mv packed.zip packed",
    "zip -qry0 -fz packed.zip src && mv packed.zip packed",
  ])("unpacks what `%s` makes", async (pack) => {
    const { run, at, shell } = project();
    utimesSync(at("src/a.txt"), 1e9, 1e9);
    shell(pack);
    await valueFrom(run.call("archive_extract", { path: "packed", destination: "out" }));
    expect(snapshot(at("out/src"))).toEqual(snapshot(at("src")));
    expect(statSync(at("out/src/a.txt")).mtimeMs).toBe(1e12);
  });

  it("lists the names that tar lists", async () => {
    const { run, shell } = project();
    const names = String(shell("tar cf a.tar src && tar tf a.tar --quoting-style=literal"));
    const { entries } = await valueFrom(run.call("archive_list", { path: "a.tar" }));
    expect(entries.map(({ path }) => `${path}\n`).join("")).toBe(names);
  });

  it.each([
    ["zip -qP secret a.zip src/a.txt && mv a.zip packed", "encrypted"],
    ["truncate -s 9M hole && tar cSf packed --format=gnu hole", "sparse"],
    ["truncate -s 9M hole && tar cSf packed --format=pax hole", "sparse"],
    ["gzip < src/a.txt > packed", "not a zip, tar or tar.gz"],
    [String.raw`printf '\375\067zXZ\0' > packed`, "xz"],
  ])("names what it cannot unpack in `%s`", async (pack, cause) => {
    const { run, shell } = project();
    shell(pack);
    expect(
      await errorFrom(run.call("archive_extract", { path: "packed", destination: "out" })),
    ).toMatchObject({
      code: "UNSUPPORTED_ARCHIVE",
      message: expect.stringContaining(cause),
    });
  });
});

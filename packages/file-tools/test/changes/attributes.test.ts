import { execFileSync } from "node:child_process";
import { chmodSync, statSync, truncateSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { valueFrom } from "../../../../test/outcome.ts";
import { hasProgram } from "../../../../test/outside-program.ts";
import { changeScene, streamOf } from "../change-scene.ts";

describe.runIf(hasProgram("setfacl") && hasProgram("setfattr"))(
  "ACLs and extended attributes",
  () => {
    function sharedScene() {
      const scene = changeScene({ "d/f": "one\n", other: "other\n" });
      const sh = (script) => execFileSync("sh", ["-c", script], { cwd: scene.root }).toString();
      chmodSync(scene.at("d/f"), 0o600);
      sh("setfacl -m u:nobody:rw d/f && setfattr -n user.tag -v red d/f d");
      sh("setfacl -m u:nobody:rwx,d:u:daemon:r d");
      const access = (path) => sh(`getfacl -c ${path} && getfattr -d ${path} | tail -n +2`);
      return { ...scene, sh, access };
    }

    test.each([
      ["write_file", () => ({ path: "d/f", content: "two\n" })],
      ["write_file", () => ({ path: "d/f", content: streamOf("two\n") })],
      ["edit_file", () => ({ path: "d/f", edits: [{ oldText: "one", newText: "two" }] })],
      ["copy_file", () => ({ source: "other", destination: "d/f", overwrite: true })],
    ])("survive %s and its undo", async (tool, args) => {
      const { run, access } = sharedScene();
      const before = access("d/f");
      expect(before).toMatch(/group::---.*user\.tag/s);
      await valueFrom(run.call(tool, args()));
      expect(access("d/f")).toBe(before);
      await valueFrom(run.call("undo"));
      expect(access("d/f")).toBe(before);
    });

    test("come back with a deleted folder, and go along with a copy", async () => {
      const { run, access } = sharedScene();
      const before = [access("d"), access("d/f")];
      await valueFrom(run.call("delete_file", { path: "d", recursive: true }));
      await valueFrom(run.call("undo"));
      expect([access("d"), access("d/f")]).toEqual(before);
      await valueFrom(run.call("copy_file", { source: "d", destination: "e" }));
      expect([access("e"), access("e/f")]).toEqual(before);
    });

    test("a folder's default ACL reaches a new file, but not one that had none", async () => {
      const { run, sh, access } = sharedScene();
      sh("setfacl -m d:u:nobody:rw .");
      for (const path of ["other", "new"]) {
        await valueFrom(run.call("write_file", { path, content: "x" }));
      }
      expect([access("other"), access("new")].map((acl) => acl.includes("nobody"))).toEqual([
        false,
        true,
      ]);
    });
  },
);

test("a sparse file stays sparse in its backup, its copy and after undo", async () => {
  const { run, at, bytes, stored, stateDir } = changeScene();
  writeFileSync(at("disk.img"), "start");
  truncateSync(at("disk.img"), 20_000_000);
  writeFileSync(at("disk.img"), "middle", { flag: "a" });
  truncateSync(at("disk.img"), 40_000_000);
  const original = bytes("disk.img");
  await valueFrom(run.call("copy_file", { source: "disk.img", destination: "copy.img" }));
  await valueFrom(run.call("delete_file", { path: "disk.img" }));
  await valueFrom(run.call("undo"));
  const backup = stored("changes").find((name) => name.endsWith(".bak"));
  for (const path of [at("disk.img"), at("copy.img"), `${stateDir}/history-v1/changes/${backup}`]) {
    expect(statSync(path).blocks * 512).toBeLessThan(100_000);
  }
  expect([bytes("disk.img").equals(original), bytes("copy.img").equals(original)]).toEqual([
    true,
    true,
  ]);
});

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createToolkit } from "@toolrail/core";
import { fileTools } from "@toolrail/file-tools";
import { ToolExecutionGuard } from "@toolrail/guard";
import { expect, it } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { connect, sh } from "../../test/built-command.ts";

const FILES = { "src/a": "a\n", "src/b": "b\n", "src/c": "c\n", "db/1.sql": "one\n", notes: "n\n" };
const onDb = { kind: "approval", changes: { path: "db/**" } };
const edit = { path: "db/1.sql", edits: [{ oldText: "one", newText: "two" }] };

function scene(rules) {
  const root = tempFolder(FILES);
  const guard = new ToolExecutionGuard({ rules });
  const run = createToolkit({ tools: fileTools({ roots: [root] }), guard }).startRun();
  const outcome = async (...call) => (await run.call(...call)).error?.code ?? "ok";
  const read = (path) => readFileSync(join(root, path), "utf8");
  return { root, guard, run, outcome, read, has: (path) => existsSync(join(root, path)) };
}

it("counts deleted files whichever tool deletes them, and lands nothing of a refused change", async () => {
  const { outcome, has } = scene([
    { kind: "maxChanges", action: "delete", path: "src/**", max: 2 },
  ]);
  expect(await outcome("delete_file", { path: "src", recursive: true })).toBe("BLOCKED");
  expect(["src/a", "src/b", "src/c"].every(has)).toBe(true);
  expect(await outcome("move_file", { source: "src/a", destination: "src/d" })).toBe("ok");
  expect(
    await outcome("move_file", { source: "src/d", destination: "src/b", overwrite: true }),
  ).toBe("ok");
  expect(await outcome("move_file", { source: "src/b", destination: "out" })).toBe("ok");
  const patch = "--- a/src/c\n+++ /dev/null\n@@ -1 +0,0 @@\n-c\n";
  expect(await outcome("apply_patch", { patch })).toBe("BLOCKED");
  expect(await outcome("delete_file", { path: "notes" })).toBe("ok");
});

it("covers only the plan that was shown, and counts the resumed call once", async () => {
  const { root, guard, run, outcome, read } = scene([onDb, { kind: "maxCalls", max: 1 }]);
  const call = ["edit_file", edit, { callId: "c" }];
  const { approval } = await errorFrom(run.call(...call));
  expect(approval.diff).toContain("-one\n+two\n");
  await guard.approve(approval.id);
  writeFileSync(join(root, edit.path), "one\nmore\n");
  const again = await errorFrom(run.call(...call));
  await guard.approve(again.approval.id);
  expect([await outcome(...call), read(edit.path)]).toEqual(["ok", "two\nmore\n"]);
});

it("asks once about the call and once about its change", async () => {
  const { guard, run, outcome } = scene([onDb, { kind: "approval", tool: "edit_file" }]);
  for (const _ of [1, 2])
    await guard.approve((await errorFrom(run.call("edit_file", edit))).approval.id);
  expect(await outcome("edit_file", edit)).toBe("ok");
});

it("holds no lock while a function decides, and asks again about a plan that changed", async () => {
  const diffs = [];
  async function approve({ diff }) {
    const other = createToolkit({ tools: fileTools({ roots: [root] }) }).startRun();
    const first = diffs.push(diff) === 1;
    return (
      !first || (await other.call("write_file", { path: edit.path, content: "one\nmore\n" })).ok
    );
  }
  const { root, outcome, read } = scene([{ ...onDb, approve }]);
  expect([await outcome("edit_file", edit), read(edit.path)]).toEqual(["ok", "two\nmore\n"]);
  expect(diffs.map((diff) => diff.includes("more"))).toEqual([false, true]);
});

it("lets the owner decide at a shell, and keeps approvals and limits over a restart", async () => {
  const root = tempFolder(FILES);
  const limit = { kind: "maxChanges", max: 1, per: "scope" };
  const rules = join(tempFolder({ "rules.json": JSON.stringify([onDb, limit]) }), "rules.json");
  const callAfterRestart = async (...call) =>
    (await connect([root, "--rules", rules])).text(...call);

  expect(await callAfterRestart("edit_file", edit)).toMatch(/^APPROVAL_REQUIRED/);
  const [{ id, diff }] = JSON.parse(sh("toolrail approval.list", root).stdout).approvals;
  expect(diff).toContain("-one\n+two");
  expect(sh(`toolrail approval.grant ${id}`, root).status).toBe(0);
  expect(sh(`toolrail approval.deny ${id}`, root).stderr).toContain("APPROVAL_NOT_FOUND");
  await callAfterRestart("edit_file", edit);
  expect(readFileSync(join(root, edit.path), "utf8")).toBe("two\n");
  expect(await callAfterRestart("delete_file", { path: "notes" })).toMatch(/^BLOCKED/);
});

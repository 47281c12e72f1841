import { chmodSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { createWorkspace } from "@toolrail/workspace";
import { commandHistory } from "@toolrail/workspace/tools";
import { describe, expect, it } from "vitest";
import { errorFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { streamOf, treeOf } from "../change-scene.ts";
import { numbered, runScene } from "./run-scene.ts";

const TEN = numbered(10);

describe("a run that is taken up by its id and scope", () => {
  it("has its undo list, and no other scope's", async () => {
    const scene = runScene();
    await scene.start({ id: "chat", scope: "a" }).write("a", "a");
    await scene.start({ id: "chat", scope: "b" }).write("b", "b");
    await scene.start({ id: "chat", scope: "a" }).call("undo");
    expect(scene.tree()).toEqual({ b: "b" });
    expect((await errorFrom(scene.start({ id: "chat" }).run.call("undo", {}))).code).toBe(
      "NOTHING_TO_UNDO",
    );
    await expect(scene.runs.show("chat")).rejects.toThrow("several scopes");
    expect((await scene.runs.show({ run: "chat", scope: "b" })).files).toBe(1);
  });

  it("has its record of reads, also while both go on", async () => {
    const scene = runScene({ f: TEN, g: TEN });
    const [first, second] = [scene.start({ id: "chat" }), scene.start({ id: "chat" })];
    const codeOf = async (path) =>
      (await errorFrom(second.run.call("write_file", { path, content: "x" }))).code;
    await first.call("read_file", { path: "f" });
    scene.byHand("f", "line 1", "mine");
    expect(await codeOf("f")).toBe("STALE_READ");
    await second.call("read_file", { path: "g", limit: 5 });
    expect(await codeOf("g")).toBe("PARTIAL_READ");
    await first.call("read_file", { path: "g", offset: 5 });
    await first.edit("g", "line 2", "two");
    expect((await second.write("g", "x")).unreadBytes).toBeUndefined();
  });

  it("can be one whose id was made up, once that has changed something", async () => {
    const scene = runScene({ f: TEN });
    await scene.agent.call("read_file", { path: "f" });
    expect(treeOf(scene.stateDir)).toEqual({});
    await scene.agent.write("g", "g");
    scene.byHand("f", "line 1", "mine");
    const { run } = scene.start({ id: scene.agent.run.id });
    expect((await errorFrom(run.call("write_file", { path: "f", content: "x" }))).code).toBe(
      "STALE_READ",
    );
  });
});

it("undoes nothing unnamed in a run that conversations share", async () => {
  const scene = runScene();
  const shared = scene.start({ shared: true });
  await shared.write("f", "f");
  expect((await errorFrom(shared.run.call("undo", {}))).suggestion).toContain("`path`");
  await shared.call("undo", { path: "f" });
  expect(scene.tree()).toEqual({});
});

it("lists the agents' runs in this project, and shows one's changes in order", async () => {
  const scene = runScene({ f: TEN });
  const [first, second] = [scene.start({ client: "codex" }), scene.start({ id: "second" })];
  await first.run.call("write_file", { path: "n", content: "1\n2\n" }, { callId: "c1" });
  await second.write("other", "o\n");
  await first.edit("f", "line 2", "two");
  await scene.start({}, { middleware: [commandHistory] }).write("typed", "by a person");
  const elsewhere = createWorkspace({ roots: [tempFolder()], stateDir: scene.stateDir });
  await expect(elsewhere.runs.diff()).rejects.toMatchObject({ code: "RUN_NOT_FOUND" });

  expect((await scene.runs.list()).runs).toMatchObject([
    { id: first.run.id, client: "codex", files: 2, added: 3, removed: 1, reverted: false },
    { id: "second", files: 1 },
  ]);
  expect((await scene.runs.list({ limit: 1 })).truncated).toBe(true);
  expect((await scene.runs.show()).changes).toMatchObject([
    { tool: "write_file", callId: "c1", files: [{ path: "n", action: "created" }] },
    { tool: "edit_file", files: [{ path: "f", action: "replaced" }] },
  ]);
  await expect(scene.runs.revert({ dryrun: true })).rejects.toThrow("no option");
});

describe("a run's diff", () => {
  it("is one that git applies in reverse, with renames, modes, links and binary files", async () => {
    const scene = runScene({
      "a b.txt": TEN,
      'q"é': "no newline",
      sh: "x\n",
      bin: Buffer.of(0, 1, 2),
      gone: "",
    });
    symlinkSync("sh", scene.at("link"));
    const before = scene.tree();
    const { agent } = scene;
    await agent.move("a b.txt", "d/moved.txt");
    await agent.edit("d/moved.txt", "line 2", "two");
    await agent.write('q"é', "still none");
    await agent.call("apply_patch", {
      patch: "diff --git a/sh b/sh\nold mode 100644\nnew mode 100755\n",
    });
    await agent.write("bin", Buffer.from(Array.from({ length: 999 }, (_, at) => (at * at) % 256)));
    await agent.write("empty", "");
    for (const path of ["gone", "link"]) await agent.remove(path);
    await agent.write("link", "a file\n");
    await agent.write("scratch", "s");
    await agent.remove("scratch");

    const diff = await scene.runs.diff();
    expect(diff).toContain("rename from a b.txt\nrename to d/moved.txt\n");
    expect(diff).not.toContain("scratch");
    const copy = scene.reversedByGit(diff);
    expect(treeOf(copy)).toEqual(before);
    expect(statSync(`${copy}/sh`).mode & 0o100).toBe(0);
    expect(await scene.runs.diff({ stat: true, path: "d" })).toBe(
      " a b.txt => d/moved.txt | 2 +-\n 1 file changed, 1 insertion(+), 1 deletion(-)\n",
    );
  });

  it("shows none of a person's lines or modes as the agent's", async () => {
    const scene = runScene({ f: TEN });
    await scene.agent.edit("f", "line 2", "two");
    scene.byHand("f", "line 4", "mine");
    chmodSync(scene.at("f"), 0o755);
    await scene.agent.edit("f", "line 6", "six");
    await scene.agent.write("n", "new\n");
    writeFileSync(scene.at("n"), "new\nmine\n");
    const changed = (await scene.runs.diff()).match(/^(?:[+-](?![+-])|old mode).*/gm);
    expect(changed).toEqual(["-line 2", "+two", "-line 6", "+six", "+new"]);
    rmSync(scene.at("n"));
    expect(await scene.runs.diff({ path: "n" })).toBe("");
  });
});

describe("a rule on changes", () => {
  const reviewedBy = (scene, reviewer) =>
    scene.start({}, { middleware: [(call, next) => call.reviewers.push(reviewer) && next()] });

  it("sees each file, whichever tool plans it", async () => {
    const scene = runScene({ "d/a": "a\n", "d/e/b": "b\n", x: "x\n", y: "y\n" });
    const seen = [];
    const agent = reviewedBy(scene, async ({ files }) => {
      seen.push(
        files
          .map(
            ({ action, path, movedTo, movedFrom }) =>
              `${action} ${path}${movedTo || movedFrom ? "*" : ""}`,
          )
          .sort(),
      );
    });
    await agent.move("d", "m");
    await agent.remove("m");
    await agent.move("x", "y", { overwrite: true });
    await agent.append("y", "more\n");
    expect(seen).toEqual([
      ["create m/a*", "create m/e/b*", "delete d/a*", "delete d/e/b*"],
      ["delete m/a", "delete m/e/b"],
      ["create y*", "delete x*", "delete y"],
      ["modify y"],
    ]);
  });

  it("holds no lock while it waits, and then sees the plan afresh, a stream's too", async () => {
    const scene = runScene({ f: "old\n" });
    const shown = [];
    const agent = reviewedBy(scene, async (change) => {
      shown.push([await change.fingerprint(), await change.diff()]);
      if (shown.length === 1) return { wait: async () => {} };
      if (shown.length === 2)
        return { wait: async () => void (await scene.agent.write("f", "other\n")) };
    });
    await agent.write("f", streamOf("ne", "w\n"));
    expect(shown[1]).toEqual(shown[0]);
    expect(shown[2][0]).not.toBe(shown[0][0]);
    expect(shown[2][1]).toContain("-other\n+new\n");
    expect(scene.tree()).toEqual({ f: "new\n" });
  });
});

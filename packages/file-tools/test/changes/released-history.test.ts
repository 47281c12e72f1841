import { describe, expect, test } from "vitest";
import { valueFrom } from "../../../../test/outcome.ts";
import { hasRelease, released } from "../../../../test/released.ts";
import { commandHistory } from "../../src/index.ts";
import { changeScene } from "../change-scene.ts";

const CALLS = [
  ["write_file", { path: "a", content: "replaced\n" }],
  ["write_file", { path: "a", content: "appended\n", append: true }],
  ["edit_file", { path: "d/b", edits: [{ oldText: "b", newText: "edited" }] }],
  ["move_file", { source: "a", destination: "d/new/a" }],
  ["copy_file", { source: "d", destination: "e" }],
  ["move_file", { source: "d", destination: "f" }],
  ["write_file", { path: "f/new/a", content: "again\n" }],
  ["delete_file", { path: "e", recursive: true }],
  ["create_directory", { path: "g" }],
];

describe.runIf(hasRelease)("history that the first release wrote", () => {
  const old = released("core", "file-tools");

  async function sceneWithOldHistory() {
    const scene = changeScene({ a: "a\n", "d/b": "b\n" });
    const tools = old.fileTools({ roots: [scene.root], stateDir: scene.stateDir });
    const run = old.createToolkit({ tools, middleware: [old.commandHistory] }).startRun();
    const trees = [];
    for (const [tool, args] of CALLS) {
      trees.push(scene.tree());
      await valueFrom(run.call(tool, args));
    }
    await valueFrom(run.call("undo"));
    trees.pop();
    return { ...scene, trees };
  }

  test("is undone by commands, step by step, after newer changes", async () => {
    const { toolkitWith, tree, trees } = await sceneWithOldHistory();
    const command = (...args) =>
      valueFrom(
        toolkitWith({}, { middleware: [commandHistory] })
          .startRun()
          .call(...args),
      );
    trees.push(tree());
    await command("write_file", { path: "f/b", content: "newer" });
    for (const expected of trees.reverse()) {
      await command("undo");
      expect(tree()).toEqual(expected);
    }
  });

  test("is listed, and undone by path", async () => {
    const { run, read } = await sceneWithOldHistory();
    const { changes } = await valueFrom(run.call("file_history", { path: "a" }));
    expect(changes.map(({ action }) => action)).toEqual(["moved away", "appended", "replaced"]);
    await valueFrom(run.call("undo", { path: "e" }));
    expect(read("e/b")).toBe("edited\n");
  });
});

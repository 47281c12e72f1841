import { chmodSync, mkdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { numbered, refusalOf, runScene } from "./run-scene.ts";

describe("a revert", () => {
  it("keeps a function that a person has added after the run's", async () => {
    const [a, b, c] = ["a", "b", "c"].map((name) => `function ${name}() {\n  return;\n}\n`);
    const scene = runScene({ f: a });
    await scene.agent.write("f", `${a}\n${b}`);
    writeFileSync(scene.at("f"), `// Mine\n${a}\n${b}\n${c}`);
    await scene.runs.revert();
    expect(scene.read("f")).toBe(`// Mine\n${a}\n${c}`);
  });

  it.each([
    ["a", "\nb\n", "a\nb\nmine\n", "a\nmine\n"],
    ["a\n", "b", "a\nb\n", "a\n"],
    ["a\r\nb", "\r\nc", "a\r\nb\r\nc\r\nmine", "a\r\nb\r\nmine"],
    ["a\nb", "\nc\n", "mine\nb\nc\n", "mine\nb"],
    ["a\n", "x = 1", "a\nx = 10\n", undefined],
  ])("joins no lines where %j gains %j and then reads %j", async (old, added, now, expected) => {
    const scene = runScene({ f: old });
    await scene.agent.append("f", added);
    writeFileSync(scene.at("f"), now);
    if (expected) await scene.runs.revert();
    else expect((await refusalOf(scene.runs.revert())).code).toBe("UNDO_CONFLICT");
    expect(scene.read("f")).toBe(expected ?? now);
  });

  it("takes back the appended lines, and not the same ones further up", async () => {
    const block = numbered(200);
    const old = `${block.replaceAll("\n", "\nok\n")}done\n${block}`;
    const scene = runScene({ f: old });
    await scene.agent.append("f", "done\n");
    writeFileSync(scene.at("f"), `top\n${old}done\nmine\n`);
    await scene.runs.revert();
    expect(scene.read("f")).toBe(`top\n${old}mine\n`);
  });

  it("finishes taking back a move whose source a checkout has restored", async () => {
    const scene = runScene({ "d/f": "f\n", "d/g": "g\n" });
    const before = scene.tree();
    await scene.agent.write("d/f", "F\n");
    await scene.agent.move("d", "e");
    await scene.agent.write("e/g", "G\n");
    rmSync(scene.at("e/g"));
    mkdirSync(scene.at("d"));
    for (const [name, text] of Object.entries(before)) writeFileSync(scene.at(name), text);
    expect(await scene.runs.diff()).not.toContain("e/g");
    await scene.runs.revert();
    expect(scene.tree()).toEqual(before);
  });

  it("tells a moved file from the one that it replaced", async () => {
    const scene = runScene({ f: "moved\n", g: "replaced\n" });
    const before = scene.tree();
    await scene.agent.move("f", "g", { overwrite: true });
    writeFileSync(scene.at("g"), "replaced\n");
    expect((await refusalOf(scene.runs.revert())).code).toBe("UNDO_CONFLICT");

    rmSync(scene.at("g"));
    writeFileSync(scene.at("f"), "moved\n");
    await scene.runs.revert();
    expect(scene.tree()).toEqual(before);
  });

  it("neither names nor moves a denied file that has come into a moved folder", async () => {
    const scene = runScene({ "d/f": "f\n" });
    await scene.agent.move("d", "e");
    writeFileSync(scene.at("e/.env"), "KEY=1\n");
    expect(await scene.runs.diff()).not.toContain(".env");
    expect((await refusalOf(scene.runs.revert())).message).toContain("e holds files that");
    await scene.runs.revert({ force: true });
    expect(scene.tree()).toEqual({ "d/f": "f\n", "e/.env": "KEY=1\n" });
  });

  it("brings one file of a private folder back into a private folder", async () => {
    const scene = runScene({ "d/f": "f\n", "d/g": "g\n" });
    chmodSync(scene.at("d"), 0o700);
    await scene.agent.remove("d");
    await scene.runs.revert({ path: "d/f" });
    expect(scene.tree()).toEqual({ "d/f": "f\n" });
    expect(statSync(scene.at("d")).mode & 0o777).toBe(0o700);
  });

  it.each([{ force: "no" }, { run: 5 }, { path: [1] }])(
    "refuses the options %j",
    async (options) => {
      expect((await refusalOf(runScene().runs.revert(options))).code).toBe("INVALID_CONFIG");
    },
  );

  it.each([["b.ts"], ["*.ts"], [[]]])(
    "refuses the path %j, which selects nothing",
    async (path) => {
      const scene = runScene();
      await scene.agent.write("a.ts", "a\n");
      expect((await refusalOf(scene.runs.revert({ path }))).code).toBe("INVALID_ARGUMENTS");
    },
  );
});

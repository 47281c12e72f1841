import {
  appendFileSync,
  chmodSync,
  existsSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { defineTool } from "@toolrail/core";
import { commandHistory } from "@toolrail/workspace/tools";
import { describe, expect, it } from "vitest";
import * as z from "zod";
import { errorFrom } from "../../../../test/outcome.ts";
import { tempFolder } from "../../../../test/temp-folder.ts";
import { writerStarter } from "../start-writer.ts";
import { numbered, refusalOf, runScene } from "./run-scene.ts";

const startWriter = writerStarter();
const TEN = numbered(10);

describe("a revert", () => {
  it("takes back every kind of change at once, and one undo puts them back", async () => {
    const scene = runScene({
      "a.txt": TEN,
      "b.txt": "b\n",
      "d/x": "x\n",
      "e/y": "y\n",
      log: "1\n",
    });
    const { agent } = scene;
    const before = scene.tree();
    await agent.edit("a.txt", "line 2", "two");
    await agent.move("a.txt", "new/deep/a.txt");
    await agent.move("d", "dd");
    await agent.write("dd/x", "other\n");
    await agent.remove("e");
    await agent.write("e", "now a file\n");
    await agent.append("log", "2\n");
    await agent.call("copy_file", { source: "log", destination: "b.txt", overwrite: true });
    const after = scene.tree();

    expect(await scene.runs.revert({ dryRun: true })).toMatchObject({ changed: false });
    expect(scene.tree()).toEqual(after);
    const inode = statSync(scene.at("log")).ino;
    expect(await scene.runs.revert()).toMatchObject({ run: agent.run.id, changed: true });
    expect(scene.tree()).toEqual(before);
    expect(statSync(scene.at("log")).ino).toBe(inode);
    expect(await scene.runs.revert()).toMatchObject({ changed: false, files: [] });
    expect((await errorFrom(agent.run.call("undo", {}))).code).toBe("NOTHING_TO_UNDO");

    await scene.start({}, { middleware: [commandHistory] }).call("undo");
    expect(scene.tree()).toEqual(after);
    await scene.runs.revert();
    expect(scene.tree()).toEqual(before);
  });

  it("keeps what a person and another run did before, between and after, even next door", async () => {
    const scene = runScene({ f: TEN });
    await scene.agent.edit("f", "line 2\n", "agent\n");
    scene.byHand("f", "line 3\n", "person\n");
    await scene.start().edit("f", "line 9\n", "other run\n");
    await scene.agent.edit("f", "line 6\n", "line 6\nadded\n");
    await scene.agent.append("f", "tail\n");
    await scene.agent.move("f", "g");
    scene.byHand("g", "line 1\n", "");
    appendFileSync(scene.at("g"), "mine\n");
    chmodSync(scene.at("g"), 0o700);
    await scene.runs.revert(scene.agent.run.id);
    const expected = `${TEN}mine\n`.replace("line 1\n", "").replace("line 3", "person");
    expect(scene.tree()).toEqual({ f: expected.replace("line 9", "other run") });
    expect(statSync(scene.at("f")).mode & 0o777).toBe(0o700);
  });

  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");
  const crlf = (text) => text.replaceAll("\n", "\r\n");
  const ENCODINGS = {
    "UTF-8": (text) => Buffer.from(text),
    "UTF-8 with a mark and CRLF": (text) => Buffer.from(`\uFEFF${crlf(text)}`),
    "UTF-16 with CRLF": (text) => utf16(crlf(text)),
    "Windows-1252": (text) => Buffer.from(text, "latin1"),
  };
  it.each(Object.keys(ENCODINGS))("merges %s byte for byte", async (name) => {
    const original = `Le café est prêt à côté de la fenêtre.\n${numbered(300, "été")}`;
    const scene = runScene({ f: ENCODINGS[name](original) });
    await scene.agent.edit("f", "Le caf", "Un caf");
    await scene.agent.append("f", "the end\n");
    const now = `${original.replace("Le caf", "Un caf")}the end\n`;
    const byPerson = (text) => text.replace("été 40\n", "hiver à venir\n");
    writeFileSync(scene.at("f"), ENCODINGS[name](byPerson(now)));
    const copy = scene.reversedByGit(await scene.runs.diff());
    await scene.runs.revert();
    expect(readFileSync(scene.at("f"))).toEqual(ENCODINGS[name](byPerson(original)));
    expect(readFileSync(`${copy}/f`)).toEqual(readFileSync(scene.at("f")));
  });

  it("keeps the encoding and line endings that a person has saved the file in since", async () => {
    const scene = runScene({ f: `é\n${TEN}` });
    await scene.agent.edit("f", "line 2\n", "agent\n");
    writeFileSync(scene.at("f"), utf16(crlf(scene.read("f"))));
    await scene.runs.revert();
    expect(readFileSync(scene.at("f"))).toEqual(utf16(crlf(`é\n${TEN}`)));
  });

  it("never mixes two encodings in one file", async () => {
    const scene = runScene({ f: Buffer.from(`café à côté\nété\n${TEN}`, "latin1") });
    await scene.agent.write("f", Buffer.from(`tea\nété\n${TEN}`, "latin1"));
    writeFileSync(scene.at("f"), `tea\nété\n${TEN}`);
    expect((await refusalOf(scene.runs.revert())).code).toBe("UNDO_CONFLICT");
  });

  it("changes nothing where the same lines conflict, and names them as they are now", async () => {
    const scene = runScene({ f: TEN, g: "g\n" });
    await scene.agent.edit("f", "line 5", "agent");
    scene.byHand("f", "agent", "person");
    scene.byHand("f", "line 9", "nine");
    await scene.agent.edit("f", "line 1\n", "line 1\nx\ny\n");
    await scene.agent.write("g", "G\n");
    const tree = scene.tree();
    expect((await refusalOf(scene.runs.revert())).message).toContain(
      "f has been changed since, in line 7",
    );
    expect(scene.tree()).toEqual(tree);
    expect(await scene.runs.diff()).toMatch(/^# Conflict: f .*-line 5\n\+agent\n/s);

    await scene.runs.revert({ path: "g" });
    expect(scene.tree()).toEqual({ ...tree, g: "g\n" });
    await scene.runs.revert({ force: true });
    expect(scene.read("f")).toBe(TEN.replace("line 9", "nine"));
  });

  it.each([
    [
      "edits a file that the run made",
      (agent) => agent.write("n", "n\n"),
      (at) => appendFileSync(at("n"), "mine\n"),
    ],
    [
      "makes a file that the run deleted",
      (agent) => agent.remove("f"),
      (at) => writeFileSync(at("f"), "mine\n"),
    ],
    [
      "deletes a file that the run edited",
      (agent) => agent.append("f", "x\n"),
      (at) => rmSync(at("f")),
    ],
    [
      "takes the name that the run moved away from",
      (agent) => agent.move("f", "n"),
      (at) => writeFileSync(at("f"), "mine\n"),
    ],
    [
      "changes a binary file",
      (agent) => agent.write("f", Buffer.of(0, 1), { force: true }),
      (at) => writeFileSync(at("f"), Buffer.of(0, 2)),
    ],
  ])("refuses if a person %s", async (_, work, meddle) => {
    const scene = runScene({ f: TEN });
    await work(scene.agent);
    meddle(scene.at);
    const tree = scene.tree();
    expect((await refusalOf(scene.runs.revert())).code).toBe("UNDO_CONFLICT");
    expect(scene.tree()).toEqual(tree);
  });

  it("sees no conflict in what the run itself has since taken back", async () => {
    const scene = runScene({ f: TEN });
    await scene.agent.edit("f", "line 2", "two");
    await scene.agent.edit("f", "two", "line 2");
    await scene.agent.edit("f", "line 8", "eight");
    scene.byHand("f", "line 2", "mine");
    await scene.runs.revert();
    expect(scene.read("f")).toBe(TEN.replace("line 2", "mine"));
  });

  it("brings back a person's work that the run overrode with a forced undo", async () => {
    const scene = runScene({ f: TEN });
    await scene.agent.edit("f", "line 2", "two");
    scene.byHand("f", "line 8", "mine");
    await scene.agent.call("undo", { force: true });
    await scene.runs.revert();
    expect(scene.read("f")).toBe(TEN.replace("line 8", "mine"));
  });

  it("leaves a new folder that holds a person's file, and follows no link that has come in", async () => {
    const scene = runScene({ "d/f": "f\n" });
    await scene.agent.write("new/a", "a\n");
    writeFileSync(scene.at("new/mine"), "mine\n");
    await scene.runs.revert();
    expect(scene.tree()).toEqual({ "d/f": "f\n", "new/mine": "mine\n" });

    await scene.start().write("d/f", "agent\n");
    rmSync(scene.at("d"), { recursive: true });
    symlinkSync(tempFolder({ f: "agent\nsecret\n" }), scene.at("d"));
    expect(await scene.runs.diff()).not.toContain("secret");
    await refusalOf(scene.runs.revert({ force: true }));
    expect(scene.read("d/f")).toBe("agent\nsecret\n");
  });

  it("goes back to a change, or for one path with the other end of its move", async () => {
    const scene = runScene({ a: "a\n", b: "b\n" });
    await scene.agent.write("a", "1\n");
    await scene.agent.write("a", "2\n");
    await scene.agent.move("b", "c");
    await scene.agent.write("d", "d\n");
    await scene.runs.revert({ path: "c" });
    expect(scene.tree()).toEqual({ a: "2\n", b: "b\n", d: "d\n" });
    const { changes } = await scene.runs.show();
    await scene.runs.revert({ to: changes[0].change });
    expect(scene.tree()).toEqual({ a: "1\n", b: "b\n" });
    await scene.runs.revert();
    expect(scene.tree()).toEqual({ a: "a\n", b: "b\n" });
    expect((await refusalOf(scene.runs.revert({ to: "nope" }))).code).toBe("INVALID_ARGUMENTS");
  });

  it("refuses to pass over in silence what it cannot reach or bring back", async () => {
    const scene = runScene({ a: "a\n", b: "b\n" });
    await scene.agent.write("a", "secret\n");
    await scene.agent.write("b", "B\n");
    const narrow = scene.open({ deny: ["a"] }).runs;
    expect((await refusalOf(narrow.revert())).code).toBe("NOT_UNDOABLE");
    expect(await narrow.diff()).not.toContain("secret");

    const [{ change }] = (await scene.runs.show()).changes;
    rmSync(`${scene.stateDir}/history-v1/changes/${change}.0.bak`);
    expect((await refusalOf(scene.runs.revert())).message).toContain("a has no backup");
    rmSync(`${scene.stateDir}/history-v1/changes/${change}.jsonl`);
    expect((await refusalOf(scene.runs.revert())).message).toContain("dropped 1 change");
    await scene.runs.revert({ force: true });
    expect(scene.tree()).toEqual({ a: "secret\n", b: "b\n" });
  });

  it("names the calls that went around the workspace, and no others", async () => {
    const input = z.object({});
    const scene = runScene({}, {}, (workspace) => [
      defineTool({ name: "send", description: "Send.", input, execute: () => "sent" }),
      defineTool({ name: "look", description: "Look.", input, effect: "read", execute: () => 1 }),
      defineTool({
        name: "note",
        description: "Note.",
        input,
        execute: (_, context) => workspace.writeFile("n", "n", context),
      }),
    ]);
    await scene.agent.run.call("send", {}, { callId: "first" });
    for (const tool of ["look", "note"]) await scene.agent.call(tool);
    await scene.agent.run.call("write_file", { path: "/etc/x", content: "" });
    const { irreversible } = await scene.runs.revert();
    expect(irreversible).toMatchObject([{ tool: "send", callId: "first" }]);
    expect(existsSync(scene.at("n"))).toBe(false);
  });

  it("lands whole or not at all, at whichever point it is killed", async () => {
    const functions = ["renameSync", "linkSync", "unlinkSync", "mkdirSync", "truncateSync"];
    const outcomes = new Set();
    for (let nth = 1; ; nth++) {
      const scene = runScene({ a: "a\n", b: "b\n", log: "1\n" });
      const before = scene.tree();
      await scene.agent.write("a", "A\n");
      await scene.agent.move("b", "d/b");
      await scene.agent.append("log", "2\n");
      const after = scene.tree();
      const job = { calls: [["run.revert", {}]], trap: { signal: "SIGKILL", nth, functions } };
      if ((await startWriter(scene, job).lines)[0] === "ok") break;
      const [{ reverted }] = (await scene.runs.list()).runs;
      expect(scene.tree()).toEqual(reverted ? before : after);
      outcomes.add(reverted);
      await scene.runs.revert();
      expect(scene.tree()).toEqual(before);
    }
    expect(outcomes.size).toBe(2);
  });
});

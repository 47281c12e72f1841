import { writeFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { treeOf } from "../change-scene.ts";
import { numbered, runScene } from "./run-scene.ts";

const RUNS = Number(process.env.TOOLRAIL_TEST_RUNS ?? 90);
const NAMES = ["a", "d/b", "d/e/c"];

/**
 * Each first file has lines that only the agent changes, and lines marked "kept" that only others
 * do. So the test knows what a revert must leave: the first files, with the others' lines.
 */
const firstText = (name) =>
  Array.from(
    { length: 4 },
    (_, at) => `${numbered(2, `${name} own ${at}`)}${name} kept ${at};\n`,
  ).join("");

const step = fc.record({
  kind: fc.constantFrom(
    ...[
      "edit",
      "insert",
      "cut",
      "append",
      "create",
      "move",
      "moveFolder",
      "copy",
      "delete",
      "undo",
    ],
    ...["person", "person", "person", "otherRun", "newFile"],
  ),
  file: fc.nat(20),
  line: fc.nat(20),
  name: fc.constantFrom("a", "n", "d/n", "x/y/n", "d/b"),
});

async function play(scene, expected, { kind, file, line, name }, serial) {
  const tree = scene.tree();
  const paths = Object.keys(tree).filter((path) => !path.endsWith("/") && !path.startsWith("mine"));
  const path = paths[file % paths.length];
  const pick = (pattern) => {
    const lines = tree[path]?.match(pattern) ?? [];
    return lines[line % lines.length];
  };
  const call = (tool, args) => scene.agent.run.call(tool, args);
  const replace = (oldText, newText) =>
    oldText && call("write_file", { path, content: tree[path].replace(oldText, newText) });
  const own = pick(/^.* own .*\n/gm);

  if (kind === "edit") await replace(own, `new own ${serial}\n`);
  if (kind === "insert") await replace(own, `${own}more own ${serial}\n`);
  if (kind === "cut") await replace(own, "");
  if (kind === "append")
    await call("write_file", { path, content: `end own ${serial}\n`, append: true });
  if (kind === "create") await call("write_file", { path: name, content: `made own ${serial}\n` });
  if (kind === "move")
    await call("move_file", { source: path, destination: name, overwrite: true });
  if (kind === "moveFolder")
    await call("move_file", { source: line % 2 ? "d" : "x", destination: line % 2 ? "x" : "d" });
  if (kind === "copy") await call("copy_file", { source: path, destination: `copy${serial}` });
  if (kind === "delete")
    await call("delete_file", { path: line % 5 ? path : "d", recursive: true });
  if (kind === "undo") await call("undo", {});
  if (kind === "newFile") {
    expected[`mine${serial}`] = "mine\n";
    writeFileSync(scene.at(`mine${serial}`), "mine\n");
  }
  const kept = pick(/^.* kept .*;$/gm);
  // In a copy, such a line would be the agent's.
  if ((kind === "person" || kind === "otherRun") && kept && !scene.hasCopied) {
    const changed = `${kept.slice(0, -1)} ${serial};`;
    const [first] = kept.split(" ");
    expected[first] = expected[first].replace(kept, changed);
    if (kind === "person") scene.byHand(path, kept, changed);
    else await scene.start().edit(path, kept, changed);
  }
  scene.hasCopied ||= kind === "copy";
}

test(
  "reverting any run leaves just what others did, and so does its diff in reverse",
  async () => {
    const property = fc.asyncProperty(
      fc.array(step, { maxLength: 25, size: "max" }),
      async (steps) => {
        const expected = Object.fromEntries(NAMES.map((name) => [name, firstText(name)]));
        const scene = runScene(expected);
        await scene.agent.write("first", "first own\n");
        for (const [serial, each] of steps.entries()) await play(scene, expected, each, serial);
        const run = scene.agent.run.id;
        const after = scene.tree();

        const reversed = treeOf(scene.reversedByGit(await scene.runs.diff(run)));
        const files = Object.entries(reversed).filter(([path]) => !path.endsWith("/"));
        expect(Object.fromEntries(files)).toEqual(expected);
        const { change } = await scene.runs.revert(run);
        expect(scene.tree()).toEqual(expected);
        expect(await scene.runs.diff(run)).toBe("");
        if (change) await scene.start().call("undo", { change });
        expect(scene.tree()).toEqual(after);
      },
    );
    await fc.assert(property, { numRuns: RUNS });
  },
  RUNS * 3000,
);

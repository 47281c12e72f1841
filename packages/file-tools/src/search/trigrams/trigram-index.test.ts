import { fork } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { versionAt } from "@toolrail/workspace/tools";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { ballast, searchScene, settle } from "../../../test/searching.ts";
import { compilePattern } from "../pattern/compile-pattern.ts";

const WORDS = ["alpha", "bravo", "delta", "hotel"];
const numbered = (count) =>
  Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");

describe("the index", () => {
  it("learns files in idle time, and rules out those that cannot match", async () => {
    const { root, searcher, indexed } = searchScene({ a: "spin_lock(a)", ...ballast() });
    await indexed();
    const record = searcher.threads.indexer.index.find(join(root, "a"));
    const mayMatch = (pattern) => record.mayMatch(compilePattern({ pattern }).trigrams, false);
    expect(record.describes(versionAt(join(root, "a")))).toBe(true);
    expect(["SPIN_LOCK", "\\w+_(un)?lock\\(", "\\d+"].map(mayMatch)).toEqual([true, true, true]);
    expect(["mutex_lock", "spin_(trylock|unlock)", "lock.*irqsave"].map(mayMatch)).toEqual([
      false,
      false,
      false,
    ]);
  });

  it("is not begun at once after a first search, which may be the only one", async () => {
    const { searcher, places } = searchScene(ballast());
    await settle();
    await places("-1-");
    expect(searcher.threads.indexer.isWorking).toBe(false);
  });

  it("gets built even when searches follow each other without a pause", async () => {
    const { root, searcher, places } = searchScene(ballast());
    const isIndexed = () => searcher.threads?.indexer.index.find(join(root, "zz/9/999.txt"));
    for (let count = 0; count < 300 && !isIndexed(); count++) await places("-1-");
    expect(isIndexed()).toBeDefined();
  });

  it("changes nothing for large, encoded and binary files, in any mode", async () => {
    const text = `alpha\n${numbered(20_000)}café bravo\r\n${numbered(20_000)}end`;
    const { search, indexed } = searchScene({
      binary: "alpha\0",
      bom: `\ufeff${text}`,
      latin: Buffer.from(text, "latin1"),
      utf16: Buffer.from(`\ufeff${text}`, "utf16le"),
      ...ballast(),
    });
    const searchAll = () =>
      Promise.all([
        search("^alpha|CAFÉ bravo$|end"),
        search("bravo", { context: 2 }),
        search("line 1999", { mode: "count" }),
        search("alpha\\n[\\s\\S]*?bravo", { multiline: true, mode: "files" }),
      ]);
    const before = await searchAll();
    expect(before.map(({ matches, files }) => (files ?? matches).length)).toEqual([9, 3, 3, 3]);
    await indexed();
    expect(await searchAll()).toEqual(before);
  });

  it("stays within its cap, beyond which search is still right", async () => {
    const { searcher, places, indexed } = searchScene(ballast(), { maxIndexBytes: 16_384 });
    await indexed();
    const { index } = searcher.threads.indexer;
    expect([index.isFull, index.buffer.byteLength]).toEqual([true, 16_384]);
    expect(await places("-(10|1099)-")).toEqual(["zz/0/10.txt:1", "zz/9/1099.txt:1"]);
  });

  it("agrees with a naive search while another process changes the tree", async () => {
    const paths = ["a/x", "a/y", "b/x", "b/y", "x", "y"];
    const { root, places, indexed } = searchScene(ballast());
    const changer = fork(new URL("../../../test/tree-changer.js", import.meta.url), {
      cwd: root,
      execArgv: [],
    });
    onTestFinished(() => void changer.kill());

    const read = (path) =>
      existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : "";
    const naive = (word) =>
      paths
        .filter((path) => !path.split("/").includes(read(".gitignore")))
        .filter(
          (path) => !(path.includes("/") && path.endsWith(`/${read(`${path[0]}/.gitignore`)}`)),
        )
        .flatMap((path) =>
          read(path)
            .split("\n")
            .flatMap((line, index) => (line === word ? [`${path}:${index + 1}`] : [])),
        );

    // Every text has the same size, and the changer gives every file the same date.
    const word = fc.constantFrom(...WORDS);
    const path = fc.constantFrom(...paths);
    const folder = fc.constantFrom("a", "b");
    const text = fc.tuple(word, word).map((words) => words.join("\n"));
    const change = fc.oneof(
      { weight: 5, arbitrary: fc.tuple(fc.constant("write"), path, text) },
      fc.tuple(
        fc.constant("write"),
        fc.constantFrom(".gitignore", "a/.gitignore"),
        fc.constantFrom("a", "x", "y", "q"),
      ),
      fc.tuple(fc.constant("rename"), path, path),
      fc.tuple(fc.constant("rename"), folder, folder),
      fc.tuple(fc.constant("remove"), fc.oneof(path, folder)),
    );

    await fc.assert(
      fc.asyncProperty(fc.array(change, { maxLength: 5 }), fc.boolean(), async (changes, rests) => {
        if (rests) await indexed();
        changer.send(changes);
        await once(changer, "message");
        for (const each of WORDS) expect(await places(each)).toEqual(naive(each));
      }),
      { numRuns: 40, endOnFailure: true },
    );
  });
});
